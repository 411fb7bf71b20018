import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'lens.help': ['Show each location’s chances in the next flood.', 'Ipakita ang tsansa ng bawat lugar sa susunod na baha.'],
  'lens.hide': ['Turn off the risk lens', 'Isara ang lente ng panganib'],
  'lens.next-flood': ['Next flood:', 'Susunod na baha:'],
  'lens.in-path': ['in its path', 'aabutin'],
  'lens.destroyed': ['destroyed', 'mawawasak'],
  'lens.place': ['{place}: in the path, {inPath}. Destroyed, {destroyed}.', '{place}: aabutin, {inPath}. Mawawasak, {destroyed}.'],
  'lens.change': ['{before} → {after}', '{before} → {after}'],
  'lens.caveat': ['These are the game’s odds, not a real town’s.', 'Tsansa ito sa laro, hindi sa totoong bayan.'],
  'lens.off-scripted': [
    'The risk lens is off: this deck was written down, not shuffled, so it has no odds.',
    'Sarado ang lente: itinakda ang mga baraha at hindi binalasa, kaya walang tsansang makukuwenta.',
  ],
  'lens.off-overridden': [
    'The risk lens is off: the facilitator changed the deck, so its odds no longer hold.',
    'Sarado ang lente: binago ng tagapagpadaloy ang mga baraha, kaya hindi na tama ang mga tsansa.',
  ],
  'lens.off-no-flood': ['No more floods can come in this game.', 'Wala nang bahang darating sa larong ito.'],
  'lens.working': ['How?', 'Paano?'],
  'lens.working-title': ['How the chances are worked out', 'Paano kinukuwenta ang mga tsansa'],
  'lens.assumes': [
    'They are exact, if tokens and pawns stay as they are and no later Forecast changes the order. They use only what the whole table has seen.',
    'Eksakto ang mga ito kung hindi gagalaw ang mga token at piyesa at walang Ulat-Panahon na babago sa ayos. Ang nakita lang ng buong mesa ang ginagamit.',
  ],
  'lens.which': ['1. Which flood comes next?', '1. Aling baha ang susunod?'],
  'lens.which-help': [
    'The deck has a known number of each strength, and any unseen card of that strength may be one.',
    'Alam kung ilan ang baha sa bawat lakas, at maaaring alinman iyon sa mga hindi pa nakikita.',
  ],
  'lens.how-hard': ['2. How hard will it hit?', '2. Gaano ito kalakas tatama?'],
  'lens.dice': [
    'We count every place where the flood may lie in the deck, and every way that the arrows before it may move the climate. One die: {one}. Two dice: {two}.',
    'Binibilang ang bawat posibleng puwesto ng baha sa salansan, at ang bawat posibleng galaw ng klima dahil sa mga palaso bago ito. Isang dais: {one}. Dalawang dais: {two}.',
  ],
  'lens.may-not-come': ['The game may end before it comes: {chance}.', 'Maaaring matapos ang laro bago ito dumating: {chance}.'],
  'lens.damage': ['{damage} damage', '{damage} pinsala'],
  'lens.each-place': ['3. What does that mean for each location?', '3. Ano ang kahulugan nito sa bawat lugar?'],
  'lens.column-place': ['Location', 'Lugar'],
  'lens.column-path': ['In its path', 'Aabutin'],
  'lens.column-damage': ['× Enough damage', '× Sapat na pinsala'],
  'lens.column-destroyed': ['= Destroyed', '= Mawawasak'],
  'lens.reached-by': [
    '{count, plural, =0 {no flood reaches it} other {# of {total} floods}}',
    '{count, plural, =0 {walang bahang aabot} other {# sa {total} baha}}',
  ],
  'lens.or-more': ['needs {tokens} or more', 'kailangan ng {tokens} pataas'],
  'lens.spared-resilient': ['resilient', 'matatag'],
  'lens.spared-shield': ['spared by a privilege', 'ligtas dahil sa pribilehiyo'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
