import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'basin.round': ['Round', 'Round'],
  'basin.solar': ['Solar', 'Solar'],
  'basin.graph.faces': ['Happy faces', 'Mga ngiti'],
  'basin.graph.faces.help': ['Each county’s total after each round.', 'Kabuuan ng bawat county pagkatapos ng bawat round.'],
  'basin.graph.invested': ['Investment', 'Puhunan'],
  'basin.graph.invested.help': ['Euros put into public services in each round.', 'Euro na inilaan sa mga serbisyong pampubliko bawat round.'],
  'basin.graph.water': ['Use of water', 'Gamit ng tubig'],
  'basin.graph.water.help': ['The basin’s parcels at each harvest.', 'Mga lote ng basin sa bawat ani.'],
  'basin.graph.energy': ['Hydro against solar', 'Hydro laban sa solar'],
  'basin.graph.energy.help': ['Units made in the basin at each harvest.', 'Mga yunit na nagawa sa basin sa bawat ani.'],
  'basin.step.trade': ['Trading', 'Kalakalan'],
  'basin.step.plan': ['Investing and land', 'Puhunan at lupa'],
  'basin.step.over': ['The end', 'Wakas'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
