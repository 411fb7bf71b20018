import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'what-if.note': [
    'This is a what-if: another game, played on differently from turn {turn}.',
    'Isa itong “paano kung”: ibang laro na itinuloy sa ibang paraan mula tira {turn}.',
  ],
  'what-if.original': ['The original game', 'Ang orihinal na laro'],
  'lesson.next-class': ['Next class, same floods', 'Susunod na klase, parehong mga baha'],
  'ending.after': ['The town after', 'Ang bayan ngayon'],
  'ending.band': ['{band} · development {development}', '{band} · kaunlaran {development}'],
  'ending.before': ['The town before', 'Ang bayan noon'],
  'ending.new-floods': ['Play again on new floods', 'Ulitin sa bagong mga baha'],
  'ending.same-cards': ['Play again with the same cards', 'Maglaro ulit sa parehong mga baraha'],
  'ending.same-floods': ['Play again on the same floods', 'Ulitin sa parehong mga baha'],
  'ending.title': ['The ending', 'Ang wakas'],
  'verdict.saved': [
    '{count, plural, =0 {No place owes its survival to your choices this time.} one {# place stands because of you.} other {# places stand because of you.}}',
    '{count, plural, =0 {Walang lugar na nailigtas ng mga pasya ninyo ngayon.} other {# lugar ang nakatayo dahil sa inyo.}}',
  ],
  'verdict.next-band': [
    '{count, plural, one {# more point} other {# more points}} would have reached “{ending}”.',
    '{count} puntos pa sana para maabot ang “{ending}”.',
  ],
  'verdict.best-band': ['There is no better ending.', 'Wala nang mas gagandang wakas.'],
  'verdict.better': [
    '{count} better than your last try on these floods, which ended at {before}.',
    'Mas mataas nang {count} kaysa sa huli ninyong subok sa mga bahang ito, na natapos sa {before}.',
  ],
  'verdict.worse': [
    '{count} below your last try on these floods, which ended at {before}.',
    'Mas mababa nang {count} kaysa sa huli ninyong subok sa mga bahang ito, na natapos sa {before}.',
  ],
  'verdict.same': ['The same as your last try on these floods: {before}.', 'Kapareho ng huli ninyong subok sa mga bahang ito: {before}.'],
  'class.papers': ['Class record and exit ticket', 'Talaan ng klase at pagsusulit'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
