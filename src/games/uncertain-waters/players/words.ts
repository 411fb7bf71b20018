import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'chance.none': ['no chance', 'imposible'],
  'chance.certain': ['certain', 'tiyak'],
  'chance.tiny': ['less than 1 in 100', 'wala pang 1 sa 100'],
  'chance.nearly-certain': ['almost certain', 'halos tiyak'],
  'chance.about': ['about {part} in {whole}', 'mga {part} sa {whole}'],
  'chance.short': ['{part} in {whole}', '{part} sa {whole}'],
  'chance.short-none': ['no', 'hindi'],
  'chance.short-certain': ['yes', 'oo'],
  'chance.short-tiny': ['rare', 'bihira'],
  'reason.draw': ['Every turn begins with a card.', 'Nagsisimula ang bawat tira sa isang baraha.'],
  'reason.roll': ['The dice decide how hard the flood hits.', 'Ang dais ang magtatakda kung gaano kalakas ang baha.'],
  'reason.at-random': ['The card demands a choice, so it is made at random.', 'Kailangang pumili dahil sa baraha, kaya kahit alin na lang.'],
  'reason.wait': ['Nothing more is planned for this turn.', 'Wala nang ibang plano sa tirang ito.'],
  'reason.keep': ['Keep the currency, for something bigger on a later turn.', 'Itabi ang yaman para sa mas malaking bibilhin sa susunod na tira.'],
  'reason.nothing-left': ['End the turn without doing anything more.', 'Tapusin ang tira nang wala nang ibang gagawin.'],
  'reason.delay-floods': ['Put the cards in the order {cards}, to gain time before the flood.', 'Ayusin nang ganito: {cards}, para may oras pa bago ang baha.'],
  'reason.best-order': ['Put the cards in the order {cards}, to suit the coming turns.', 'Ayusin nang ganito: {cards}, para umayon sa mga susunod na tira.'],
  'reason.finish': ['{means} makes {place} resilient, so no flood can touch it again.', 'Sa {means}, tatatag ang {place} at hindi na ito tatablan ng baha.'],
  'reason.rescue': ['{means} helps {place}, which a flood could destroy.', 'Sa {means}, matutulungan ang {place} na maaaring mawasak ng baha.'],
  'reason.prepare': ['{means} brings {place} closer to being resilient.', 'Sa {means}, mas malapit nang tumatag ang {place}.'],
  'reason.largest': [
    '{means} is the biggest strategy that this hand can buy at {place}.',
    'Ang {means} ang pinakamalaking estratehiyang kayang bilhin sa {place}.',
  ],
  'reason.privilege': ['The privilege, with its free tokens,', 'libreng token ng pribilehiyo'],
  'reason.guard': [
    'Send {who} to {place}, because floods spare the place where they stand.',
    'Ipadala ang {who} sa {place}, dahil hindi napipinsala ng baha ang kinaroroonan niya.',
  ],
  'reason.swap': ['Move {place} to space {to}, which floods are less likely to reach.', 'Ilipat ang {place} sa puwesto {to}, na mas bihirang abutin ng baha.'],
  'reason.develop': [
    'Build {name} on space {space} ({zone}), where it has a chance to last.',
    'Itayo ang {name} sa puwesto {space} ({zone}), kung saan may pag-asa itong tumagal.',
  ],
  'reason.gather': ['Sing at {place} with {guests}, and go on working from there.', 'Kumanta sa {place} kasama ang {guests}, at doon ituloy ang gawain.'],
  'reason.fund': ['Hand the cards to {who}, to pay for their next strategy.', 'Ibigay ang mga baraha sa {who}, pambayad sa susunod niyang estratehiya.'],
  'reason.pass-on': [
    'Give what is left to {who}, who plays next and can spend it first.',
    'Ibigay ang natira sa {who}, na susunod na titira at unang makakagamit nito.',
  ],
  'reason.top-up': ['Give {who} just enough for {strategy}, and keep the rest.', 'Bigyan ang {who} ng sapat para sa {strategy}, at itabi ang iba.'],
  'reason.by-privilege': ['{reason} Getting there takes the privilege.', '{reason} Gagamitin ang pribilehiyo para makarating doon.'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
