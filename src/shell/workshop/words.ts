import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'workshop.attendance-help': ['Counts only: no names. Nobody has to say.', 'Bilang lamang: walang pangalan. Walang pinipilit sumagot.'],
  'workshop.head-count': ['{count, plural, one {# person} other {# people}} in all', '{count, plural, one {# tao} other {# na tao}} sa kabuuan'],
  'workshop.questions-help': [
    'Ask the same three to five questions before and after playing, and count the hands.',
    'Itanong ang parehong tatlo hanggang limang tanong bago at pagkatapos maglaro, at bilangin ang mga kamay.',
  ],
  'workshop.add-question': ['Add a question', 'Magdagdag ng tanong'],
  'workshop.plan-help': [
    'What will the community really do? The plan goes into the report as you write it, owners included.',
    'Ano ang talagang gagawin ng komunidad? Mapupunta sa ulat ang plano ayon sa pagkakasulat mo, pati ang mga mananagot.',
  ],
  'workshop.action-number': ['Action {number}', 'Hakbang {number}'],
  'workshop.owner-example': ['An office or a group', 'Isang opisina o grupo'],
  'workshop.add-action': ['Add an action', 'Magdagdag ng hakbang'],
  'workshop.notes-label': [
    'What people said, and anything else for the report. It is printed exactly as typed, names included.',
    'Mga sinabi ng mga tao, at iba pa para sa ulat. Ililimbag ito nang eksakto, kasama ang mga pangalan.',
  ],
});

declare module '../../kit/words/registry.ts' {
  interface Topics {
    'shell/workshop': typeof words;
  }
}
