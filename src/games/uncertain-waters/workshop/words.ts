import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'workshop.missing': ['That workshop is not on this device. It may have been deleted.', 'Wala sa device na ito ang workshop na iyon. Maaaring nabura na ito.'],
  'workshop.screen-title': ['Workshop', 'Workshop'],
  'workshop.new': ['New workshop', 'Bagong workshop'],
  'workshop.open-file': ['Open a workshop file', 'Magbukas ng file ng workshop'],
  'workshop.privacy': [
    'A workshop is saved as you type, on this device only. It needs no personal data.',
    'Nase-save ang workshop habang nagta-type ka, sa device na ito lamang. Hindi nito kailangan ng personal na datos.',
  ],
  'workshop.untitled': ['Untitled workshop', 'Workshop na walang pamagat'],
  'workshop.result-count': ['{count, plural, one {# result} other {# results}}', '{count, plural, one {# resulta} other {# na resulta}}'],
  'workshop.tabs': ['Part of the day', 'Bahagi ng araw'],
  'workshop.tab.set-up': ['Set up', 'Ihanda'],
  'workshop.tab.people': ['People and questions', 'Mga tao at tanong'],
  'workshop.tab.results': ['Results', 'Mga resulta'],
  'workshop.tab.report': ['Report', 'Ulat'],
  'workshop.details': ['The workshop', 'Ang workshop'],
  'workshop.title': ['Title', 'Pamagat'],
  'workshop.tables': ['Tables', 'Mga mesa'],
  'workshop.name-tables': ['Name the tables', 'Pangalanan ang mga mesa'],
  'workshop.scenario': ['The scenario', 'Ang senaryo'],
  'workshop.scenario-in-use': [
    'Results have come in. If you change the scenario, they will be marked as played on a different one.',
    'May mga resulta nang dumating. Kapag binago mo ang senaryo, mamarkahan ang mga ito na nilaro sa iba.',
  ],
  'workshop.build-town': ['Build your community’s own town', 'Buuin ang sariling bayan ng inyong komunidad'],
  'workshop.roles': ['Roles at each table', 'Mga papel sa bawat mesa'],
  'workshop.own-scenario': ['Use a code, link or file that you already have', 'Gumamit ng kodigo, link o file na mayroon ka na'],
  'workshop.share': ['Share it with the tables', 'Ibahagi sa mga mesa'],
  'workshop.share-help': ['Every table that opens this gets the same deal.', 'Pareho ang makukuha ng bawat mesang magbubukas nito.'],
  'workshop.with-names': ['Include players’ names and all notes', 'Isama ang mga pangalan ng manlalaro at lahat ng tala'],
  'workshop.with-names-help': [
    'When this is off, players and games have no names, and only the notes that you tick are included.',
    'Kapag nakapatay ito, walang pangalan ang mga manlalaro at laro, at ang mga talang nilagyan lang ng tsek ang kasama.',
  ],
  'workshop.report-help': [
    'One zip holds a page to print (report.html), a Word file to edit (report.docx) and four spreadsheets, in the app’s present language.',
    'Nasa iisang zip ang pahinang maipi-print (report.html), Word file na mae-edit (report.docx) at apat na spreadsheet, sa kasalukuyang wika ng app.',
  ],
  'workshop.one-by-one': ['Get the files one by one', 'Kunin nang isa-isa ang mga file'],
  'workshop.file': ['Workshop file', 'File ng workshop'],
  'workshop.file-help': [
    'The whole workshop with its games, to keep or to open on another device.',
    'Ang buong workshop kasama ang mga laro nito, para itago o buksan sa ibang device.',
  ],
  'workshop.arrange': ['Change a result’s table or game, or delete it', 'Palitan ang mesa o laro ng isang resulta, o burahin ito'],
  'workshop.sitting': [
    '{sitting, plural, =1 {First game} =2 {Second game} other {Game #}}',
    '{sitting, plural, =1 {Unang laro} =2 {Ikalawang laro} other {Laro #}}',
  ],
  'workshop.collect': ['Gather the results', 'Tipunin ang mga resulta'],
  'workshop.collect-help': [
    'When a game ends, its table taps “Send the result”. A game that arrives twice counts once.',
    'Pagkatapos ng laro, pipindutin ng mesa ang “Ipadala ang resulta”. Isang beses lang binibilang ang larong dalawang beses dumating.',
  ],
  'workshop.choose-files': ['Choose files', 'Pumili ng mga file'],
  'workshop.paste': ['Paste text', 'Mag-paste ng teksto'],
  'workshop.paste-help': ['Paste a result, or a whole conversation with several', 'Mag-paste ng resulta, o ng buong usapang may ilang resulta'],
  'workshop.pasted': ['Pasted text {number}', 'Na-paste na teksto {number}'],
  'workshop.from-device': ['Games on this device', 'Mga laro sa device na ito'],
  'workshop.no-device-games': ['No games are saved on this device.', 'Walang larong naka-save sa device na ito.'],
  'workshop.type-counts': ['Type in counts', 'I-type ang mga bilang'],
  'workshop.counts-help': [
    'For a table that played on paper: how many places ended in each state? The result is marked “Summary only”.',
    'Para sa mesang naglaro sa papel: ilang lugar ang nasa bawat kalagayan sa dulo? Mamarkahan ang resulta na “Buod lamang”.',
  ],
  'workshop.development-if-known': ['Development, if known', 'Kaunlaran, kung alam'],
  'workshop.add': ['Add', 'Idagdag'],
  'workshop.awaited': ['No result yet from {tables}.', 'Wala pang resulta mula sa {tables}.'],
  'workshop.send': ['Send the result', 'Ipadala ang resulta'],
  'workshop.send-help': [
    'At a workshop, send this game to whoever is gathering the tables’ results.',
    'Sa isang workshop, ipadala ang larong ito sa nagtitipon ng mga resulta ng mga mesa.',
  ],
  'workshop.your-table': ['Your table', 'Ang inyong mesa'],
  'workshop.download-report': ['Download the report', 'I-download ang ulat'],
  'workshop.copy-title': ['{title} (copy)', '{title} (kopya)'],
  'workshop.tick-notes': ['Notes to include', 'Mga talang isasama'],
  'workshop.words-leaving': ['Typed words that will leave this device', 'Mga na-type na salitang lalabas sa device na ito'],
  'workshop.no-words': ['None: only the moves and the deal.', 'Wala: mga galaw at balasa lang.'],
  'workshop.which-game': ['Which of your table’s games is this?', 'Pang-ilang laro ito ng inyong mesa?'],
  'workshop.confirm-table': ['This is the right table', 'Tama ang mesang ito'],
  'workshop.merged-copy': ['The file’s results were added to this workshop.', 'Idinagdag sa workshop na ito ang mga resulta ng file.'],
  'workshop.kept-beside': [
    'The file’s results were added to this workshop. Some of its text differs, so it is also kept in the list as a copy.',
    'Idinagdag sa workshop na ito ang mga resulta ng file. May naiibang teksto ito, kaya nasa listahan din ito bilang kopya.',
  ],
  'paper.enter': ['Enter a paper table', 'Ipasok ang mesang papel'],
  'paper.tap-help': ['Choose a mark, then tap its places', 'Pumili ng tanda, saka pindutin ang mga lugar nito'],
  'paper.stands': ['Still standing', 'Nakatayo pa'],
  'paper.built': ['What was built', 'Ang itinayo'],
  'paper.built-at': ['Built at {place}', 'Itinayo sa {place}'],
  'workshop.place-notes': ['What residents said about each place', 'Ang sabi ng mga residente sa bawat lugar'],
  'workshop.read-over': ['Read it over', 'Basahin muna'],
  'workshop.next-step': ['Next: {step}', 'Susunod: {step}'],
  'workshop.step.set-up': [
    'Before the games: build the town together from the wall map, choose it here, and give it to the tables. Paper tables need the print kit, which has their record sheet.',
    'Bago ang laro: sama-samang buuin ang bayan mula sa mapa sa dingding, piliin ito rito, at ibigay sa mga mesa. Kailangan ng mga mesang papel ang print kit, na may talaan nila.',
  ],
  'workshop.step.people': [
    'Count who came. Read the questions aloud before the games, and again at the end.',
    'Bilangin ang dumalo. Basahin nang malakas ang mga tanong bago ang laro, at ulitin sa dulo.',
  ],
  'workshop.step.results': [
    'As tables finish, gather their results. Then show the room which places were lost.',
    'Habang natatapos ang mga mesa, tipunin ang resulta. Saka ipakita sa lahat kung aling mga lugar ang nawala.',
  ],
  'workshop.step.plan': [
    'Read the suggestions aloud. Keep what the room wants, add its own, and let it vote.',
    'Basahin nang malakas ang mga mungkahi. Itabi ang gusto ng lahat, idagdag ang sarili nila, at pagbotohan.',
  ],
  'workshop.step.report': [
    'Read the first page to the room, put right what is wrong, then print it to be signed.',
    'Basahin sa lahat ang unang pahina, itama ang mali, saka i-print para lagdaan.',
  ],
  'workshop.step.follow-up': [
    'Put the poster up in the hall. Come back here in the months after, to tick off what was done.',
    'Ipaskil ang poster sa bulwagan. Bumalik dito sa mga susunod na buwan para markahan ang nagawa.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Topics {
    'uncertain-waters/workshop': typeof words;
  }
}
