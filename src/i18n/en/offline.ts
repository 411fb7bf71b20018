export const offline = {
  'offline.preparing': 'Getting ready to work offline…',
  'offline.ready': 'Ready to play offline',
  'offline.unavailable': 'This page needs its connection',
  'offline.single-file': 'This copy works offline',
  'offline.download': 'Download the game as one file',
  'offline.update-ready': 'A new version is ready. Your saved games are kept.',
  'offline.update-now': 'Update now',
  'offline.update-later': 'Later',
};
