import { defineWords } from '../kit/words/registry.ts';

const words = defineWords({
  'home.new-game': ['New game', 'Bagong laro'],
  'home.credit': [
    'An adaptation of the board game by Aaron Opdyke, Zoe Latham and Grace Barrett-Lennard. CC BY-NC-SA 4.0.',
    'Halaw sa board game nina Aaron Opdyke, Zoe Latham at Grace Barrett-Lennard. CC BY-NC-SA 4.0.',
  ],
  'settings.title': ['Settings', 'Mga setting'],
  'export.game': ['Export the game', 'I-export ang laro'],
  'saves.title': ['Saved games', 'Mga naka-save na laro'],
  'guided.title': ['Learn to play', 'Matutong maglaro'],
  'report.notes': ['Notes', 'Mga tala'],
  'town.sheet.more': ['And {count} more.', 'At {count} pa.'],
  'workshop.attendance': ['Attendance', 'Mga dumalo'],
  'workshop.questions': ['Questions before and after', 'Mga tanong bago at pagkatapos'],
  'workshop.tab.plan': ['Action plan', 'Plano ng pagkilos'],
  'backup.safari': [
    'This browser deletes what is stored here after seven days without a visit. Make a backup, or use Share → Add to Home Screen and restore it there.',
    'Binubura ng browser na ito ang naka-save dito kapag pitong araw na hindi nabuksan. Gumawa ng backup, o gamitin ang Share → Add to Home Screen at doon ito ibalik.',
  ],
  'backup.reminder': [
    'Games live in this browser only. Clearing its data deletes them, so back up the ones that matter.',
    'Sa browser na ito lang nakatago ang mga laro. Mabubura ang mga ito kapag nilinis ang data, kaya i-backup ang mahahalaga.',
  ],
  'languages.added': ['Added on this device', 'Idinagdag sa device na ito'],
  'settings.language': ['Language', 'Wika'],
  'settings.model-translated': [
    'The Filipino is model-translated and unreviewed.',
    'Salin ng modelong AI ang Filipino at hindi pa nasusuri (model-translated, unreviewed).',
  ],
  'learn.title': ['Rules', 'Patakaran'],
  'debrief.title': ['Debrief', 'Pagninilay'],
  'origins.title': ['Where the rules come from', 'Pinagmulan ng mga patakaran'],
});

declare module '../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
