import { defineWords } from './registry.ts';

const words = defineWords({
  'app.name': ['Uncertain Waters', 'Uncertain Waters'],
  'list.and': ['{first} and {rest}', '{first} at {rest}'],
  'list.or': ['{first} or {rest}', '{first} o {rest}'],
  'list.comma': ['{first}, {rest}', '{first}, {rest}'],
  'problem.unexpected': ['Something unexpected went wrong: {detail}', 'May hindi inaasahang problema: {detail}'],
});

declare module './registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
