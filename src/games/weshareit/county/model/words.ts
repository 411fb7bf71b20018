import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'basin.more-for-face': ['{amount} more would score better', 'Mas mataas kung may {amount} pa'],
  'basin.spare': ['You can sell {lot} and lose no face', 'Maibebenta ang {lot} nang walang bawas sa ngiti'],
  'basin.after-trading': ['You invest after trading', 'Pagkatapos ng kalakalan ang puhunan'],
  'basin.have-food': ['Food {have}, need {need}', 'Pagkain {have}, kailangan {need}'],
  'basin.have-energy': ['Energy {have}, need {need}', 'Enerhiya {have}, kailangan {need}'],
  'basin.have-invested': ['Invested {amount}', 'Puhunan {amount}'],
  'basin.effect': ['Faces this round: {before} → {after}. Purse: {money}.', 'Ngiti sa round na ito: {before} → {after}. Pera: {money}.'],
  'basin.effect-penalty': ['Penalty: {before} → {after}.', 'Multa: {before} → {after}.'],
  'basin.you-buy': ['You buy {lot} from {partner} for {price}.', 'Bibili kayo ng {lot} sa {partner} sa halagang {price}.'],
  'basin.you-sell': ['You sell {lot} to {partner} for {price}.', 'Magbebenta kayo ng {lot} sa {partner} sa halagang {price}.'],
  'basin.cannot-honour': ['You cannot meet this.', 'Hindi ninyo ito kaya.'],
  'basin.faces-same': ['No change in faces.', 'Walang pagbabago sa ngiti.'],
  'basin.faces-change': ['Faces {change}.', 'Ngiti {change}.'],
  'basin.less-penalty': ['A smaller penalty.', 'Mas maliit na multa.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
