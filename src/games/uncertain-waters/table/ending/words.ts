import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'debrief.open': ['Talk it over', 'Pag-usapan ang laro'],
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
});

declare module '../../../../kit/words/registry.ts' {
  interface Topics {
    'uncertain-waters/table/ending': typeof words;
  }
}
