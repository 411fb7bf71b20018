import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'challenge.first-rains': ['First Rains', 'Unang Ulan'],
  'challenge.first-rains.twist': [
    'The floods are mild, and everyone starts with 2 more Pesos and 2 more Power.',
    'Mahihina ang baha, at may dagdag na 2 Piso at 2 Impluwensiya ang lahat sa simula.',
  ],
  'challenge.fishing-village': ['A Wall of Mangroves', 'Pader na Bakawan'],
  'challenge.fishing-village.twist': [
    'Homes crowd the shore, and a Living Shoreline costs half.',
    'Siksikan ang mga bahay sa baybayin, at kalahati lang ang halaga ng bakawan.',
  ],
  'challenge.one-road': ['One Road', 'Iisang Daan'],
  'challenge.one-road.twist': [
    'Few roads meet at the river. Lose the wrong place, and the town is cut in two.',
    'Iilang kalsada ang nagtatagpo sa ilog. Kapag maling lugar ang nawasak, mahahati ang bayan.',
  ],
  'challenge.many-hands': ['Bayanihan', 'Bayanihan'],
  'challenge.many-hands.twist': ['All seven roles play, and Volunteering adds 2 tokens.', 'Kasali ang pitong papel, at 2 token ang dagdag ng pagboboluntaryo.'],
  'challenge.tight-budget': ['Empty Pockets', 'Butas ang Bulsa'],
  'challenge.tight-budget.twist': ['Everyone starts with nothing, so share what comes.', 'Walang hawak ang lahat sa simula, kaya magbigayan.'],
  'challenge.three-branches': ['No High Ground', 'Walang Mataas na Lupa'],
  'challenge.three-branches.twist': [
    'A delta town meets hard floods, with nowhere safe to move to.',
    'Malalakas na baha sa bayang nasa wawa, at walang ligtas na malilipatan.',
  ],
  'challenge.hot-years': ['The Hot Years', 'Maiinit na Taon'],
  'challenge.hot-years.twist': ['The climate has warmed already: every flood rolls two dice.', 'Uminit na ang klima: dalawang dais ang bawat baha.'],
  'challenge.thin-walls': ['After the Quake', 'Pagkatapos ng Lindol'],
  'challenge.thin-walls.twist': [
    'Every place starts a token weaker, and hard floods follow.',
    'Bawas ng isang token ang bawat lugar sa simula, at malalakas ang kasunod na baha.',
  ],
  'challenge.storm-season': ['Storm Season', 'Panahon ng Bagyo'],
  'challenge.storm-season.twist': ['Six floods strike the valley, two in every round.', 'Anim na baha ang tatama sa lambak, dalawa bawat ikot.'],
  'challenge.the-big-one': ['Against the Tide', 'Laban sa Agos'],
  'challenge.the-big-one.twist': ['Half the cards are floods, and there is no DRR Officer.', 'Baha ang kalahati ng mga baraha, at walang Opisyal ng DRR.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
