import { defineWords } from '../kit/words/registry.ts';

const words = defineWords({
  'home.new-game': ['New game', 'Bagong laro'],
  'home.credit': [
    'An adaptation of the board game by Aaron Opdyke, Zoe Latham and Grace Barrett-Lennard. CC BY-NC-SA 4.0.',
    'Halaw sa board game nina Aaron Opdyke, Zoe Latham at Grace Barrett-Lennard. CC BY-NC-SA 4.0.',
  ],
  'settings.title': ['Settings', 'Mga setting'],
  'settings.model-translated': [
    'The Filipino is model-translated and unreviewed.',
    'Salin ng modelong AI ang Filipino at hindi pa nasusuri (model-translated, unreviewed).',
  ],
  'export.game': ['Export the game', 'I-export ang laro'],
  'saves.title': ['Saved games', 'Mga naka-save na laro'],
  'guided.title': ['Learn to play', 'Matutong maglaro'],
  'report.notes': ['Notes', 'Mga tala'],
  'town.sheet.more': ['And {count} more.', 'At {count} pa.'],
  'workshop.attendance': ['Attendance', 'Mga dumalo'],
  'workshop.questions': ['Questions before and after', 'Mga tanong bago at pagkatapos'],
  'workshop.tab.plan': ['Action plan', 'Plano ng pagkilos'],
});

declare module '../kit/words/registry.ts' {
  interface Topics {
    shell: typeof words;
  }
}
