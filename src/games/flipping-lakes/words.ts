import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'lakes.title': ['Flipping Lakes', 'Flipping Lakes'],
  'lakes.year': ['Year {year} of {years}', 'Taon {year} sa {years}'],
  'lakes.won': ['Won: {score} points', 'Panalo: puntos {score}'],
  'lakes.lost': ['Lost in year {year}', 'Talo sa taon {year}'],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
