import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'basin.coach.answer': [
    'Hydro is on offer. Accept shows what it would do before you confirm. You can also counter with other terms, or decline.',
    'May alok na hydro. Ipinapakita ng Tanggapin ang epekto bago kumpirmahin. Puwede ring tumawad o tumanggi.',
  ],
  'basin.coach.offer': [
    'Each unit of energy that is still missing will be fined €600, and hydro costs €500. Make Uasin Gishu an offer for the rest.',
    '€600 ang multa sa bawat yunit ng enerhiyang kulang pa, at €500 ang hydro. Alukin ang Uasin Gishu para sa natitira.',
  ],
  'basin.coach.haggle': [
    'Food and energy last one round, so you must trade again. Any price is allowed now: make an offer, and try a lower one.',
    'Isang round lang tumatagal ang pagkain at enerhiya, kaya makipagkalakalan ulit. Puwede na ang anumang presyo: mag-alok, at subukan ang mas mababa.',
  ],
  'basin.coach.still-short': [
    'You are still short of energy. Try another county, or close trading and pay the penalty.',
    'Kulang pa rin kayo sa enerhiya. Subukan ang ibang county, o isara ang kalakalan at bayaran ang multa.',
  ],
  'basin.coach.close': [
    'Your need for energy is met, and the arrows show who traded with whom. You need not answer the other offers. Close trading.',
    'Sapat na ang enerhiya ninyo, at ipinapakita ng mga palaso kung sino ang nagkalakalan. Hindi kailangang sagutin ang ibang alok. Isara ang kalakalan.',
  ],
  'basin.coach.invest': [
    'Money makes nobody happy until it is spent. Invest in a public service.',
    'Walang napapasaya ang pera hangga’t hindi ginagastos. Mamuhunan sa isang serbisyong pampubliko.',
  ],
  'basin.coach.land': [
    'Solar and converted land change later harvests. Counties do best by making what they are good at, and trading. Try them if you like, then close the round.',
    'Binabago ng solar at ng pagpapalit ng lupa ang mga susunod na ani. Pinakamainam na gawin ng county ang kaya nito at makipagkalakalan. Subukan kung gusto, saka isara ang round.',
  ],
  'basin.coach.finish': ['Close the last round to see the score.', 'Isara ang huling round para makita ang puntos.'],
  'basin.coach.done': [
    'That is the whole game. The basin’s total matters as much as the winner: the debrief sets it beside going alone.',
    'Iyan ang buong laro. Kasinghalaga ng panalo ang kabuuan ng basin: ihahambing ito ng pagninilay sa pagsasarili.',
  ],
  'basin.coach.welcome': [
    'You govern Busia. Food, energy and investment earn happy faces, and Busia is short of energy. Uasin Gishu offers you hydro: press Accept to see what it would do.',
    'Kayo ang namumuno sa Busia. May ngiti sa pagkain, enerhiya at puhunan, at kulang sa enerhiya ang Busia. May alok na hydro ang Uasin Gishu: pindutin ang Tanggapin para makita ang epekto.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
