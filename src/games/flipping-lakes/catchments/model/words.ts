import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'lakes.edit.full': ['A catchment holds at most {limit} cards.', 'Hanggang {limit} kard lang ang isang lunas-ilog.'],
  'lakes.edit.one-start': [
    'There is already a Start, and a catchment has only one. Move it instead.',
    'May Simula na, at isa lang nito ang puwede. Ilipat na lang ito.',
  ],
  'lakes.edit.one-goal': [
    'There is already a swimming lake, and all water ends at that one. Move it instead.',
    'May lawang languyan na, at doon nagtatapos ang lahat ng tubig. Ilipat na lang ito.',
  ],
  'lakes.value.years': ['Years', 'Mga taon'],
  'lakes.value.income': ['Aquabucks a year', 'Aquabuck bawat taon'],
  'lakes.value.startLoad': ['The Start adds', 'Dagdag ng Simula'],
  'lakes.value.farmLoad': ['A farm adds', 'Dagdag ng sakahan'],
  'lakes.value.townLoad': ['A town adds', 'Dagdag ng bayan'],
  'lakes.value.overflowLoad': ['An overflow spills', 'Apaw ng imburnal'],
  'lakes.value.clearRetention': ['A clear lake removes', 'Inaalis ng malinaw na lawa'],
  'lakes.value.turbidLoad': ['A turbid lake adds', 'Dagdag ng malabong lawa'],
  'lakes.value.clearThreshold': ['A lake stays clear up to', 'Malinaw ang lawa hanggang'],
  'lakes.value.turbidThreshold': ['A lake recovers at', 'Lumilinaw ang lawa sa'],
  'lakes.group.values': ['Years and cards', 'Mga taon at kard'],
  'lakes.group.copies': ['Copies of each event', 'Kopya ng bawat pangyayari'],
  'lakes.group.costs': ['Costs', 'Mga presyo'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
