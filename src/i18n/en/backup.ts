export const backup = {
  'backup.title': 'Backup and storage',
  'backup.reminder':
    'Games live in this browser only. Clearing its data deletes them, so back up the ones that matter.',
  'backup.kept':
    'This browser has agreed to keep what is stored here. Clearing its data by hand still deletes it.',
  'backup.not-kept':
    'This browser may delete what is stored here when space runs low. Installing the game makes that less likely, and a backup makes it harmless.',
  'backup.make': 'Back up',
  'backup.make-help':
    'One file holds all your games, towns, editions, languages, workshops and settings, with any names in them. Keep it somewhere other than this device.',
  'backup.make-button': 'Make the backup file',
  'backup.restore': 'Restore',
  'backup.restore-help': 'Adds what this device lacks. Nothing already here is replaced.',
  'backup.restoring': 'Restoring: {done, number} of {total, number}',
  'backup.restored':
    '{added, plural, one {# item was} other {# items were}} added, and {present, plural, =0 {none was} one {# was} other {# were}} already here.',
  'backup.unreadable': '{id} was left out. {reason}',
  'backup.unknown-shelf': 'This version does not store things of the kind {found}.',
  'backup.erase': 'Erase everything stored',
  'backup.erase-question': 'Erase everything on this device?',
  'backup.erase-help':
    'Every game, town, edition, language, workshop and setting will be gone for good. Files you have exported are not touched.',
  'backup.erase-confirm': 'Erase everything',
  'shelf.refused': 'That change was taken back, because what is saved would not open again with it. {reason}',
  'backup.not-stored':
    '{count, plural, one {# item} other {# items}} could not be stored. Free some space, then restore again.',
  'backup.settings-kept': 'This device’s settings were kept.',
  'backup.take-settings': 'Use the backup’s settings',
  'backup.erase-failed':
    'The browser did not let the games be erased, so they may still be here. Try again, or clear this site’s data in the browser’s settings.',
  'backup.safari':
    'This browser deletes what is stored here after seven days without a visit. Make a backup, or use Share → Add to Home Screen and restore it there.',
};
