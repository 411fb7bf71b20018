export const guide = {
  'guide.intro':
    'You need not be an expert on floods. Play the guided first game once yourself, keep the time, and let the group do the talking.',
  'guide.care': 'Opening with people who have lived through floods',
  'guide.care.say':
    '“This game is about floods, and places in it can be destroyed. Some of us have lived through that. You may pause, just watch, or step out at any time, without giving a reason, and you are welcome back. Nobody has to tell their own story.”',
  'guide.care.before':
    'Assume that someone in the room has lost a home or a person. Say what the game is about when you invite people, and never ask who has been affected. Soon after a disaster, ask local leaders whether to wait.',
  'guide.care.place':
    'Have a quiet place to go, and a second adult who can keep someone company. Offer other ways to take part, such as keeping time. The game saves itself, so a pause loses nothing.',
  'guide.care.names': 'Ask before using the names of real places. A made-up town teaches the same things.',
  'guide.care.loss':
    'When a place is destroyed, slow down. Do not joke or blame, and never suggest that people who were flooded failed to prepare. They know things that the game does not.',
  'guide.care.upset':
    'If someone is upset, pause, listen, and let them choose what happens next. This is not counselling: know beforehand whom to call, such as the guidance counsellor or a health worker, and check on the person afterwards.',
  'guide.care.close': 'Close with what people already do well, and one thing that they can do together.',
  'guide.minutes': 'Minutes',
  'guide.what': 'What to do',
  'guide.lesson': 'A 50-minute lesson',
  'guide.lesson.intro':
    'For about 40 pupils in five teams, with one laptop and a projector. Beforehand, choose “Teach or facilitate”, then “Run a lesson”, and start the game: its time counts from the first draw. These timings are a starting point, and have not been tried with a class.',
  'guide.lesson.open': 'Open with the words above. Each team takes a role and picks a speaker.',
  'guide.lesson.teach':
    'Give the goal: a place is safe at 8 tokens and lost at 0, and everyone wins or loses together. Teach the rest during the first turn.',
  'guide.lesson.play':
    'Play 15 turns of about two minutes. Start the timer while a team talks, and count hands when the class disagrees. If the console says in round 2 that you will run over, choose “End after this round”.',
  'guide.lesson.debrief':
    'Choose “Talk it over”. Ask how it felt before asking what happened. Cut the game short rather than this.',
  'guide.lesson.close':
    'Each team names one thing to do at home or at school. Then, at the ending, choose “Next class, same floods”.',
  'guide.screens': 'The console and the projector',
  'guide.screens.console':
    'The console is in every game’s menu. It has questions for the moment, the time, a show of hands, notes and overrides. You can go on playing while it is open.',
  'guide.screens.two':
    'With an extended display, choose “Open the projector window” in the console and drag it across. It never shows the deck or your notes, and either window can be reloaded. For the debrief, move the laptop’s window to the projector.',
  'guide.screens.one':
    'With a mirrored display, just play. The deck and pinned notes stay hidden until you ask, though the room sees what you type, and notes appear in the debrief.',
  'guide.screens.same':
    '“Same floods” means the same town, cards and dice. A Weather Forecast can change when a flood comes and how many dice it rolls. Real dice, switched on in the menu, give each class its own luck.',
  'guide.day': 'A half-day workshop',
  'guide.day.intro':
    'For four tables with a tablet each. Beforehand, choose “Teach or facilitate”, “Workshops” and “New workshop”. Charge everything, try the connection in the room, and print a paper game in case the power fails.',
  'guide.day.open':
    'Open with the words above. Under “People and questions”, count attendance and the hands for each question. No names are needed.',
  'guide.day.town':
    'Lay out the community together in “Your own town”. Choose it as the workshop’s scenario, and share that with the tables.',
  'guide.day.first': 'First game. Ask officials to play a role that is not their own.',
  'guide.day.rest': 'Break. Gather the results.',
  'guide.day.compare':
    'Compare the tables under “Results”: the same floods, different choices. Do not rank them.',
  'guide.day.second':
    'Second game, with what was learned. On the same floods people know what is coming, so expect better results.',
  'guide.day.plan': 'Write the action plan: what, where, who, by when, and with what money.',
  'guide.day.close':
    'Ask the questions again, thank everyone, and make the report. A score is no risk assessment, and a same-day change of answers proves no impact.',
  'guide.hotspot': 'No internet: a hotspot and a laptop',
  'guide.hotspot.install':
    'While you still have internet, install Node.js 20.19 or later on the laptop, get the game’s folder, and run “npm start” in it once.',
  'guide.hotspot.join':
    'On the day, turn on a phone’s hotspot; it needs no mobile data. Join it from the laptop and every tablet. Then run the first line below in the game’s folder, or the second if the command is installed.',
  'guide.hotspot.open':
    'It prints an address for tablets. Open that same address on the laptop too, so that the links and QR codes you share lead there. If a tablet cannot connect, let Node.js through the laptop’s firewall.',
  'guide.hotspot.keep':
    'Keep the laptop awake and the hotspot on. A browser keeps games and workshops by address, so bring one that you made at another address as a file, and export it again before you leave.',
  'guide.file': 'No internet: the single file',
  'guide.file.get':
    'On the home screen, choose “Download the game as one file”. Copy uncertain-waters.html to each device by cable, memory card or Bluetooth, and open it in a browser.',
  'guide.file.try':
    'Try every tablet beforehand: play a turn, close the browser and open the file again. Some, iPads above all, will not run a file or keep its games. Use the hotspot for those.',
  'guide.results': 'The scenario out, and the results back',
  'guide.results.out':
    'In the workshop, “Share it with the tables” gives a link, a file and text. On the hotspot, tables open the link or scan its QR code. With the single file, copy the scenario’s file across, and choose “Open a shared game” in a new game’s “More options”. Every table should show the same check code.',
  'guide.results.back':
    'Results do not travel by themselves, even on the hotspot. At its ending each table chooses “Send the result” and downloads a file. Bring it to the laptop by Bluetooth, cable or memory card, then use “Choose files” under “Results”. A game that arrives twice counts once.',
  'guide.results.counts': 'If nothing will transfer, or a table played on paper, use “Type in counts”.',
  'guide.results.erase':
    'Before you return a borrowed device, open its saved games, then “Backup and storage”, and choose “Erase everything stored”.',
};
