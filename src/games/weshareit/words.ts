import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'basin.title': ['Nzoia WeShareIt', 'Nzoia WeShareIt'],
  'basin.round-of': ['Round {round} of {rounds}', 'Round {round} sa {rounds}'],
  'basin.total': ['Basin total: {faces}', 'Kabuuan ng basin: {faces}'],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
