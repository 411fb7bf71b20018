import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'challenges.intro': [
    'Each is one town with one twist, from gentle to very hard. Play them in any order. You have {count} of {most} stars.',
    'Bawat isa ay may sariling bayan at pagsubok, mula madali hanggang napakahirap. Laruin sa anumang ayos. Mayroon kang {count} sa {most} bituin.',
  ],
  'challenges.stars': ['{count, plural, =0 {No stars} one {# star} other {# stars}}', '{count, plural, =0 {Walang bituin} other {# bituin}}'],
  'challenges.dealt-town': ['A seaside town', 'Bayan sa tabing-dagat'],
  'challenges.measure.development': ['Development:', 'Kaunlaran:'],
  'challenges.measure.resilient': ['Resilient places:', 'Matatatag na lugar:'],
  'challenges.measure.standing': ['Places standing:', 'Mga lugar na nakatayo:'],
  'challenges.score': ['Your score: {score}.', 'Puntos ninyo: {score}.'],
  'challenges.best': ['Best: {score}.', 'Pinakamataas: {score}.'],
  'challenges.next': ['Next: {name}', 'Susunod: {name}'],
  'challenges.no-stars': [
    'A game with overrides, rewinds, real dice, computer players or a what-if earns no stars.',
    'Walang bituin ang larong binago, ibinalik, ginamitan ng totoong dais o ng computer, o isang “paano kung”.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
