import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'moment.start': [
    'Which place could this town least do without? Would everyone who lives there agree?',
    'Aling lugar ang pinakamahirap mawala sa bayang ito? Sasang-ayon kaya ang lahat ng nakatira roon?',
  ],
  'moment.flood': [
    '{card} is coming. Before the roll: which places are in its path, and which can take it?',
    'Parating ang {card}. Bago ihagis ang dais: aling mga lugar ang daraanan nito, at alin ang makakakaya?',
  ],
  'moment.lost': [
    'The town lost {places}. Take a moment. Who relied on what was lost, and what would they need now?',
    'Nawala sa bayan ang {places}. Huminto sandali. Sino ang umaasa sa nawala, at ano ang kailangan nila ngayon?',
  ],
  'moment.spared': ['Nothing was lost in this flood. Was that preparation or luck?', 'Walang nawala sa bahang ito. Dahil ba sa paghahanda o sa suwerte?'],
  'moment.forecast': [
    'A warning helps only if someone acts on it. Who can act before these cards come?',
    'Nakatutulong lang ang babala kung may kikilos. Sino ang makakakilos bago dumating ang mga barahang ito?',
  ],
  'moment.choice': ['{who} decides this for everyone. Who else should have a say?', '{who} ang magpapasya nito para sa lahat. Sino pa ang dapat pakinggan?'],
  'moment.resilient': [
    'A place has just become resilient. Who gains from that, and who is still waiting?',
    'May lugar na naging matatag. Sino ang nakinabang, at sino ang naghihintay pa?',
  ],
  'moment.short': [
    '{who} cannot pay for any strategy yet. Could {giver} spare something this turn?',
    '{who}: wala pang kayang bayarang estratehiya. {giver}: may maibibigay ba sa tirang ito?',
  ],
  'moment.weakest': [
    '{place} has only {count, plural, one {# token} other {# tokens}}. Is it better to help the weakest place, or to finish a strong one?',
    '{count, plural, one {# token} other {# na token}} na lang ang nasa {place}. Alin ang mas mabuti: tulungan ang pinakamahina, o tapusin ang malakas na?',
  ],
  'moment.warmer': [
    'Floods now roll two dice. What was safe enough before, and is not any more?',
    'Dalawang dais na ang bawat baha. Ano ang dating ligtas na hindi na ngayon?',
  ],
  'moment.last-round': [
    'This is the last round. What can still be finished, and what has to wait?',
    'Huling ikot na ito. Ano ang matatapos pa, at ano ang kailangang maghintay?',
  ],
  'moment.turn': ['What can {who} do that nobody else can?', '{who}: ano ang kaya ninyong gawin na hindi kaya ng iba?'],
  'moment.over': [
    'Before anyone explains the result, ask how it felt. Then open the debrief.',
    'Bago ipaliwanag ang resulta, itanong muna kung ano ang naramdaman nila. Saka buksan ang pagninilay.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Topics {
    'uncertain-waters/teaching/model': typeof words;
  }
}
