import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'basin.with-names': ['Include the teams’ and the game’s names', 'Isama ang mga pangalan ng koponan at ng laro'],
  'basin.export-report': ['Report and spreadsheets', 'Ulat at mga spreadsheet'],
  'basin.question.power': [
    'Who could set the price, and who had to accept it? Why?',
    'Sino ang nakapagtakda ng presyo, at sino ang napilitang tumanggap? Bakit?',
  ],
  'basin.question.promise': [
    'What would have made it safe to specialise, and rely on a neighbour?',
    'Ano sana ang nagpanatag sa inyo na magpakadalubhasa at umasa sa kapitbahay?',
  ],
  'basin.question.river': [
    'Who shares your own river, and where do they meet to decide?',
    'Sino ang kahati ninyo sa sariling ilog, at saan sila nagpupulong para magpasya?',
  ],
  'basin.measuring': ['The computer is playing the same rounds, to compare…', 'Nilalaro ng computer ang parehong mga round, para maihambing…'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
