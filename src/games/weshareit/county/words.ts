import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'basin.sending': ['Sending…', 'Ipinadadala…'],
  'basin.confirm': ['Confirm', 'Kumpirmahin'],
  'basin.good': ['Food or hydro', 'Pagkain o hydro'],
  'basin.units': ['Units', 'Mga yunit'],
  'basin.price': ['Price for all, €', 'Presyo ng lahat, €'],
  'basin.amount': ['Amount, €', 'Halaga, €'],
  'basin.price-fixed': ['In round 1 a unit costs exactly {each}, so this is {price}.', 'Sa round 1, eksaktong {each} ang yunit, kaya {price} ito.'],
  'basin.price-each': ['{price} is {each} a unit.', 'Ang {price} ay {each} bawat yunit.'],
  'basin.debt': ['Debt at the end', 'Utang sa dulo'],
  'basin.if-closed': ['If the round closed now', 'Kung isasara na ang round'],
  'basin.so-far': ['Earlier rounds: {faces}', 'Mga naunang round: {faces}'],
  'basin.penalty-due': ['Missing energy will cost {amount} when trading closes.', '{amount} ang multa sa kulang na enerhiya pagsara ng kalakalan.'],
  'basin.penalty-paid': ['Missing energy cost you {amount}.', 'Nagmulta kayo ng {amount} sa kulang na enerhiya.'],
  'basin.yields-food': ['{use}: {count}, each giving {each} food', '{use}: {count}, tig-{each} pagkain'],
  'basin.yields-energy': ['{use}: {count}, each giving {each} energy', '{use}: {count}, tig-{each} enerhiya'],
  'basin.idle-until': ['Idle: {count}, all yielding by round {round}', 'Nakatiwangwang: {count}, aani lahat pagdating ng round {round}'],
  'basin.income': ['Income: {amount} a round', 'Kita: {amount} bawat round'],
  'basin.offer': ['Make an offer', 'Mag-alok'],
  'basin.side': ['Buy or sell', 'Bumili o magbenta'],
  'basin.side.buy': ['We buy', 'Bibili kami'],
  'basin.side.sell': ['We sell', 'Magbebenta kami'],
  'basin.partner': ['The other county', 'Ang kabilang county'],
  'basin.accept': ['Accept', 'Tanggapin'],
  'basin.counter': ['Counter', 'Tumawad'],
  'basin.decline': ['Decline', 'Tanggihan'],
  'basin.withdraw': ['Withdraw', 'Bawiin'],
  'basin.give': ['Give money', 'Magbigay ng pera'],
  'basin.offer-sent': ['Waiting for an answer.', 'Naghihintay ng sagot.'],
  'basin.lapsed': ['No deal with {partner} on {lot} for {price}.', 'Walang kasunduan sa {partner} para sa {lot} sa halagang {price}.'],
  'basin.relief': ['Take relief', 'Kumuha ng ayuda'],
  'basin.relief-help': [
    'The World Food Programme fills your whole shortfall for {price}. The World Bank lends what you lack. You can then sell no food this round.',
    'Pupunan ng World Food Programme ang buong kakulangan ninyo sa halagang {price}. Pauutangin kayo ng World Bank kung kulang ang pera. Hindi na kayo makapagbebenta ng pagkain sa round na ito.',
  ],
  'basin.invest': ['Invest', 'Mamuhunan'],
  'basin.invest-help': [
    'Once a round, in any one service. Only the amount counts for faces.',
    'Minsan bawat round, sa alinmang serbisyo. Ang halaga lang ang bilang sa mga ngiti.',
  ],
  'basin.usual-amounts': ['Amounts that earn a face', 'Mga halagang may dagdag na ngiti'],
  'basin.service': ['Service', 'Serbisyo'],
  'basin.buy-solar': ['Buy solar', 'Bumili ng solar'],
  'basin.solar-help': [
    'A project costs {price}, uses no water, and gives 1 energy at every harvest from the next.',
    '{price} ang bawat proyekto, hindi gumagamit ng tubig, at nagbibigay ng 1 enerhiya sa bawat ani mula sa susunod.',
  ],
  'basin.no-next-harvest': ['This is the last round, so there is no next harvest.', 'Huling round na ito, kaya wala nang susunod na ani.'],
  'basin.convert': ['Convert land', 'Magpalit ng lupa'],
  'basin.from': ['From', 'Mula sa'],
  'basin.to': ['To', 'Tungo sa'],
  'basin.parcels': ['Parcels', 'Mga lote'],
  'basin.first-yields': ['It first yields in round {round}.', 'Unang aani ito sa round {round}.'],
  'basin.never-yields': ['It would first yield in round {round}, after the game ends.', 'Sa round {round} pa ito aani, pagkatapos ng laro.'],
  'basin.timber': ['The wood earns {amount} at once.', 'May {amount} agad mula sa kahoy.'],
  'basin.convert-closes': [
    'Invest and buy solar first. Converting ends your spending for this round.',
    'Mamuhunan at bumili muna ng solar. Tapos na ang paggastos sa round na ito kapag nagpalit ng lupa.',
  ],
  'basin.rate': ['Rate how the others dealt with you', 'Markahan ang pakikitungo ng iba'],
  'basin.rate-help': [
    'From 1, badly, to {best}, very well. It is optional. The debrief shows each county’s average.',
    'Mula 1, masama, hanggang {best}, napakahusay. Opsiyonal ito. Ang average ng bawat county ang makikita sa pagninilay.',
  ],
  'basin.our-land': ['Our land and income', 'Ang lupa at kita namin'],
  'basin.ready': ['We are ready', 'Handa na kami'],
  'basin.unready': ['Ready. Tap if you need more time', 'Handa na. Pindutin kung kailangan pa ng oras'],
  'basin.whole-basin': ['The whole basin', 'Ang buong basin'],
});

declare module '../../../kit/words/registry.ts' {
  interface Topics {
    'weshareit/county': typeof words;
  }
}
