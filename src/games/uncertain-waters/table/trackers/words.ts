import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'board.floods-roll': ['floods roll', 'kada baha:'],
  'board.climate-path': ['The climate token is at step {step} of its path.', 'Nasa hakbang {step} ng landas nito ang token ng klima.'],
  'board.climate-fork': [
    'The climate token is at step {step}, a fork: the card’s arrow sends it the warmer or the cooler way.',
    'Nasa sangandaan sa hakbang {step} ang token ng klima: ang palaso ng baraha ang magtuturo kung iinit o lalamig.',
  ],
  'board.development-value': ['{value}, {band}: {ending}', '{value}, {band}: {ending}'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
