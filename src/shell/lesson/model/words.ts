import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'poll.question': ['Your question', 'Ang tanong ninyo'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
