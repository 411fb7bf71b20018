import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'lakes.pitch': [
    'Keep pollution out of a swimming lake for 15 years, and learn that a lake tips suddenly and recovers slowly. For one person, or a group that plays as one.',
    'Ilayo ang polusyon sa lawang languyan sa loob ng 15 taon, at alaming biglang lumalabo ang lawa ngunit mabagal gumaling. Para sa isang tao, o grupong iisa ang pasya.',
  ],
  'lakes.credit-short': [
    'An adaptation of the game by Sven Teurlincx and colleagues. CC BY-NC 4.0.',
    'Halaw sa laro nina Sven Teurlincx at mga kasama. CC BY-NC 4.0.',
  ],
  'lakes.licence': [
    'This is an adaptation, for non-commercial use only, under the authors’ licence:',
    'Halaw ito, para lamang sa di-komersiyal na gamit, sa ilalim ng lisensiya ng mga may-akda:',
  ],
  'lakes.scoring': ['A win scores {base}, and 1 more for each lake that ends clear.', 'May {base} puntos ang panalo, at 1 pa sa bawat lawang malinaw sa dulo.'],
  'lakes.a-year': ['A year', 'Isang taon'],
  'lakes.measures': ['Measures', 'Mga hakbang'],
  'lakes.events': ['Events', 'Mga pangyayari'],
  'lakes.step.event': ['Turn over an event.', 'Magbukas ng pangyayari.'],
  'lakes.step.buy': [
    'Gain Aquabucks ({income}) and buy any measures. What you do not spend carries over.',
    'Tumanggap ng Aquabuck ({income}) at bumili ng kahit ilang hakbang. Naiipon ang hindi nagastos.',
  ],
  'lakes.step.add': [
    'Cards add chips: the Start {startLoad}, a farm {farmLoad}, a town {townLoad}, a turbid lake {turbidLoad}, and in extreme rainfall an overflow {overflowLoad}. A clear lake removes {clearRetention}.',
    'Nagdaragdag ng chip ang mga kard: Simula {startLoad}, sakahan {farmLoad}, bayan {townLoad}, malabong lawa {turbidLoad}, at kapag matindi ang ulan, imburnal {overflowLoad}. Nag-aalis ng {clearRetention} ang malinaw na lawa.',
  ],
  'lakes.step.move': ['All chips move one card downstream.', 'Bumababa ng isang kard ang lahat ng chip.'],
  'lakes.step.flip': [
    'A clear lake with more than {clearThreshold} turns turbid. A turbid one with {turbidThreshold} or fewer turns clear.',
    'Lumalabo ang malinaw na lawang may higit sa {clearThreshold}. Lumilinaw ang malabong may {turbidThreshold} o mas kaunti.',
  ],
  'lakes.reading': [
    'On the map, “3→5” means 3 chips now and 5 at the year’s end. Tap a card to read about it.',
    'Sa mapa, ang “3→5” ay 3 chip ngayon at 5 sa dulo ng taon. Pindutin ang kard para basahin ang tungkol dito.',
  ],
  'lakes.cure-upstream': [
    'A lake is judged by the chips that have just flowed into it, so dredging seldom clears one. Cure it upstream.',
    'Ang mga chip na kadadaloy lang ang batayan ng lagay ng lawa, kaya bihira itong mapalinaw ng paghukay. Gamutin ito sa itaas ng ilog.',
  ],
  'lakes.deck': ['The deck: {deck}.', 'Ang baraha: {deck}.'],
  'lakes.keys': [
    'Keys: N presses the yellow button, 1 to 9 pick a measure, Esc puts it back, U undoes, L opens the log, R the rules and M the menu. Tab reaches the cards.',
    'Mga key: N sa dilaw na buton, 1 hanggang 9 sa hakbang, Esc para ibalik, U para bawiin, L sa tala, R sa patakaran at M sa menu. Tab para sa mga kard.',
  ],
  'lakes.origins.printed': [
    'The steps of a year, the measures and their costs, the events and the score are from the authors’ rulebook.',
    'Mula sa aklat ng mga may-akda ang mga hakbang ng taon, mga mabibili at presyo, mga pangyayari at puntos.',
  ],
  'lakes.origins.ruled': [
    'Where it is silent, we decided: money carries over, chips move all at once, a card holds one of each measure, and a healthy lake is one that ends clear.',
    'Kung saan ito tahimik, kami ang nagpasya: naiipon ang pera, sabay-sabay gumagalaw ang mga chip, tig-isa ng bawat hakbang sa isang kard, at malusog ang lawang malinaw sa dulo.',
  ],
  'lakes.origins.reconstructed': [
    'What each card adds, the lakes’ limits, the mix of events and the ready catchments are ours, tried only by computer players. If you own the paper game, build a catchment and enter its real numbers.',
    'Amin ang dagdag ng bawat kard, ang hangganan ng mga lawa, ang halo ng mga pangyayari at ang mga handang lunas-ilog, na computer lang ang sumubok. Kung may papel na laro kayo, bumuo ng lunas-ilog at ilagay ang totoong mga bilang.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
