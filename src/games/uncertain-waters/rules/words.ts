import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'opening.role-count': ['A game has {min} to {max} roles, but this has {found}.', 'May {min} hanggang {max} na papel ang laro, pero {found} ang narito.'],
  'opening.mayor-first': ['There must be a Mayor, and the Mayor plays first.', 'Kailangang may Alkalde, at siya ang unang titira.'],
  'opening.deck-size': [
    'The deck needs {expected} cards, three for each role, but has {found}.',
    'Kailangan ng {expected} baraha sa salansan, tatlo bawat papel, pero {found} ang narito.',
  ],
  'opening.wrong-start': ['The {role} cannot start on space {space}.', 'Hindi maaaring magsimula ang {role} sa puwesto {space}.'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
