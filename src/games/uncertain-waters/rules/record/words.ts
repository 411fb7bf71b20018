import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'opening.code-roles': [
    'This game code is for {expected} roles, but {found} are chosen.',
    'Para sa {expected} papel ang kodigong ito, pero {found} ang napili.',
  ],
  'game.no-transcript': [
    'This game was played under other rules, so it cannot be written as a transcript. Export it as a saved game.',
    'Ibang tuntunin ang ginamit sa larong ito, kaya hindi ito maisusulat bilang transcript. I-export ito bilang naka-save na laro.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
