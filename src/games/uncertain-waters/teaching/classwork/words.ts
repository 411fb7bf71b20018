import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'class.not-yet': [
    'The class record and the exit ticket are made from a finished game.',
    'Mula sa tapos nang laro ginagawa ang talaan ng klase at ang pagsusulit.',
  ],
  'class.ask-before': ['Questions before the game', 'Mga tanong bago ang laro'],
  'class.ask-after': ['Questions after the game', 'Mga tanong pagkatapos ng laro'],
  'class.ask-prediction': ['Ask for predictions', 'Pahulaan ang baha'],
  'class.write': ['Write it down', 'Isulat'],
  'class.write-help': [
    'What you type shows on the projector and in the class record, and is kept with the game.',
    'Makikita sa projector at sa talaan ng klase ang ita-type mo, at itatabi kasama ng laro.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
