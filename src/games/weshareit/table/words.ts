import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'basin.show-graphs': ['Graphs', 'Mga graph'],
  'basin.show-map': ['Map', 'Mapa'],
  'basin.is-ready': ['Ready', 'Handa na'],
  'basin.is-busy': ['Deciding', 'Nagpapasya'],
  'basin.open': ['Open', 'Buksan'],
  'basin.open-county': ['Open {county}', 'Buksan ang {county}'],
  'basin.close-trade': ['Close trading', 'Isara ang kalakalan'],
  'basin.close-round': ['Close the round', 'Isara ang round'],
  'basin.close-game': ['Close the last round', 'Isara ang huling round'],
  'basin.not-ready': ['Not ready yet: {counties}.', 'Hindi pa handa: {counties}.'],
  'basin.never-reopens': ['A closed step never reopens.', 'Hindi na mabubuksan ang saradong hakbang.'],
  'basin.host.trade': [
    'Haggle face to face. Each county makes its deals on its own screen or phone.',
    'Magtawaran nang harapan. Sa sariling screen o telepono ginagawa ng bawat county ang kasunduan.',
  ],
  'basin.host.plan': [
    'Each county may now invest, buy solar and change its land.',
    'Puwede nang mamuhunan, bumili ng solar at magpalit ng lupa ang bawat county.',
  ],
  'basin.record': ['Record a deal', 'Itala ang kasunduan'],
  'basin.host-tools': ['Phones, projector and timer', 'Mga telepono, projector at orasan'],
  'basin.seller': ['Seller', 'Nagbebenta'],
  'basin.buyer': ['Buyer', 'Bumibili'],
  'basin.pass': ['Pass the device to {county}', 'Ipasa ang device sa {county}'],
  'basin.pass-help': [
    'The next screen shows that county’s own figures. Other teams look away, and a mirrored projector should be covered.',
    'Ipapakita ng susunod na screen ang sariling mga bilang ng county. Huwag tumingin ang ibang koponan, at takpan ang projector kung kapareho ito ng screen.',
  ],
  'basin.show-figures': ['Show our figures', 'Ipakita ang mga bilang namin'],
  'basin.hide-figures': ['Hide and pass on', 'Itago at ipasa'],
  'basin.counties': ['The counties', 'Ang mga county'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
