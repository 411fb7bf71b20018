import type { lesson as english } from '../en/lesson.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const lesson: TranslationOf<typeof english> = {
  'facilitate.title': 'Magturo o magpadaloy',
  'facilitate.lesson':
    'Isang laro para sa buong klase, nang pangkatan, may orasan at window para sa projector.',
  'facilitate.guide':
    'Mga plano para sa 50 minuto at kalahating araw, paglalaro nang walang internet, at maingat na pagbubukas.',
  'guide.title': 'Gabay ng tagapagpadaloy',
  'lesson.title': 'Magpatakbo ng aralin',
  'lesson.setup-help':
    'Isang papel ang hawak ng bawat pangkat. Nasa itaas ng mesa ang orasan at ang console.',
  'lesson.team': 'Pangkat {number}',
  'lesson.minutes': 'Oras para sa laro',
  'lesson.minutes-count': '{count, plural, one {# minuto} other {# na minuto}}',
  'lesson.discussion': 'Orasan ng usapan',
  'lesson.finish': 'Malamang matapos nang bandang {time}.',
  'lesson.over-time': 'Lampas iyon nang {count, plural, one {# minuto} other {# na minuto}}.',
  'lesson.round-finish': 'Matatapos ang ikot na ito nang bandang {time}.',
  'lesson.end': 'Tapusin pagkaraan ng ikot na ito',
  'lesson.end-help':
    'Tatapusin ng lahat ang ikot {round}, saka ipapakita ang wakas. Mamarkahan ang laro na maagang tinapos.',
  'lesson.ends-early': 'Maagang matatapos ang larong ito, pagkaraan ng ikot {round}.',
  'lesson.next-class': 'Susunod na klase, parehong mga baha',
  'timer.paused': '{time} para mag-usap. Paandarin ang orasan',
  'timer.running': '{time} para mag-usap. Ihinto muna ang orasan',
  'timer.up': '{time} para mag-usap. Ulitin ang orasan',
  'timer.time-up': 'Ubos na ang oras.',
  'timer.help':
    'Pindutin ang orasan sa itaas ng mesa para paandarin o ihinto. Napupuno ito bawat tira at hindi ito tumitira para kaninuman.',
  'timer.reset': 'Ibalik sa simula ang orasan',
  'timer.add': 'Orasan ang larong ito',
  'timer.remove': 'Huwag nang orasan ang laro',
  'tally.title': 'Taasan ng kamay',
  'tally.help':
    'Papiliin ang lahat sa dalawa hanggang apat na pagpipilian. Lalabas din ang bilang sa window ng projector, at matatapos ito sa susunod na galaw.',
  'tally.start': 'Bilangin ang mga kamay',
  'tally.option': 'Pagpipilian {number}',
  'tally.hands': 'Mga kamay para sa {option}',
  'tally.one-more': 'Isa pang kamay para sa {option}',
  'tally.add': 'Magdagdag ng pagpipilian',
  'tally.leader': 'Pinakamaraming kamay: {option}',
  'tally.tied': 'Tabla.',
  'tally.finish': 'Tapusin ang bilangan',
  'console.title': 'Console ng tagapagpadaloy',
  'console.close': 'Isara ang console',
  'console.parts': 'Bahagi ng console',
  'console.part.now': 'Ngayon',
  'console.part.time': 'Oras',
  'console.part.hands': 'Kamay',
  'console.part.notes': 'Mga tala',
  'console.part.change': 'Baguhin',
  'console.part.deck': 'Baraha',
  'console.ask': 'Itanong sa lahat',
  'console.note': 'Ang iyong tala',
  'console.note-number': 'Tala {number}',
  'console.note-delete-help':
    'Mabubura ito sa bawat kopya ng laro sa device na ito. Mananatili ito sa mga file na naipadala na.',
  'console.note-turn': 'Tira',
  'console.pin': 'Ikabit ang tala',
  'console.note-help':
    'Hindi lumalabas ang mga tala sa window ng projector. Kasama ang mga ito sa pagninilay, sa naka-save na laro at sa mga ulat, kaya huwag maglagay ng pangalan.',
  'console.notes-pinned': 'Ipakita ang {count, plural, one {# tala} other {# na tala}}',
  'console.note-hidden': 'Nagkabit ng tala ang tagapagpadaloy.',
  'console.show-notes': 'Ipakita ang mga tala ng tagapagpadaloy',
  'override.what': 'Ano ang babaguhin',
  'override.tokens': 'Mga token',
  'override.currency': 'Yaman',
  'override.pawn': 'Puwesto ng piyesa',
  'override.rewind': 'Bumalik sa laro',
  'override.who': 'Manlalaro',
  'override.place': 'Lugar',
  'override.pile': 'Sa tumpok galing at bumabalik ang yaman. May {count} sa tumpok.',
  'override.set-tokens': 'Baguhin ang mga token',
  'override.set-currency': 'Baguhin ang yaman',
  'override.place-pawn': 'Ilipat ang piyesa',
  'override.will-log': 'Ito ang maitatala: {lines}',
  'override.help': 'Itinatala ang bawat pagbabago, at ipinapakita sa pagninilay at sa mga ulat.',
  'rewind.to': 'Bumalik sa',
  'rewind.draw': 'Bago bumunot sa tira {turn}: {who}',
  'rewind.roll': 'Bago ihagis ang dais sa tira {turn}: {who}',
  'rewind.end-turn': 'Bago matapos ang tira {turn}: {who}',
  'rewind.override': 'Bago ang isang pagbabago sa tira {turn}: {who}',
  'rewind.nothing': 'Wala pang naititira.',
  'rewind.do': 'Ibalik',
  'rewind.help':
    'Babawiin ang lahat ng itinira mula noon. Walang babalasahin, kaya lalabas muli ang parehong mga baraha at dais ng laro.',
  'deck.warning':
    'Lihim ang mga baraha. Kung kinokopya ng projector ang screen na ito, makikita ito ng lahat. Matatago itong muli pag-alis mo sa bahaging ito o pagsara ng console.',
  'deck.show': 'Ipakita ang mga baraha',
  'deck.hide': 'Itago ang mga baraha',
  'deck.order': 'Mga barahang parating',
  'deck.card': 'Tira {turn}: {card}',
  'deck.earlier': 'Paagahin nang isang tira: {card}, tira {turn}',
  'deck.next': 'Isunod na bunutin: {card}, tira {turn}',
  'deck.reorder': 'Gamitin ang ayos na ito',
  'deck.add-title': 'Magdagdag ng baha',
  'deck.unused': 'Bahang hindi ginamit',
  'deck.replacing': 'Kapalit ng',
  'deck.add': 'Ilagay ang baha',
  'deck.cannot-add': 'Kailangan nito ng bahang hindi ginamit at ng barahang aksiyon na hindi pa nabubunot.',
  'projector.open': 'Buksan ang window ng projector',
  'projector.help':
    'Hilahin ito sa projector at dito maglaro. Kung kinokopya ng projector ang screen na ito, hindi mo ito kailangan.',
  'projector.blocked':
    'Hinarang ng browser ang window. Payagan ang mga pop-up sa pahinang ito at subukan muli, o buksan ito bilang tab at hilahin sa projector.',
  'projector.open-tab': 'Buksan bilang tab',
  'projector.waiting': 'Hinihintay ang laro',
  'projector.waiting-help': 'Buksan ang laro sa ibang window ng browser na ito. Kusa itong susundan dito.',
  'moment.start':
    'Aling lugar ang pinakamahirap mawala sa bayang ito? Sasang-ayon kaya ang lahat ng nakatira roon?',
  'moment.flood':
    'Parating ang {card}. Bago ihagis ang dais: aling mga lugar ang daraanan nito, at alin ang makakakaya?',
  'moment.lost':
    'Nawala sa bayan ang {places}. Huminto sandali. Sino ang umaasa sa nawala, at ano ang kailangan nila ngayon?',
  'moment.spared': 'Walang nawala sa bahang ito. Dahil ba sa paghahanda o sa suwerte?',
  'moment.forecast':
    'Nakatutulong lang ang babala kung may kikilos. Sino ang makakakilos bago dumating ang mga barahang ito?',
  'moment.choice': '{who} ang magpapasya nito para sa lahat. Sino pa ang dapat pakinggan?',
  'moment.resilient': 'May lugar na naging matatag. Sino ang nakinabang, at sino ang naghihintay pa?',
  'moment.short': '{who}: wala pang kayang bayarang estratehiya. {giver}: may maibibigay ba sa tirang ito?',
  'moment.weakest':
    '{count, plural, one {# token} other {# na token}} na lang ang nasa {place}. Alin ang mas mabuti: tulungan ang pinakamahina, o tapusin ang malakas na?',
  'moment.warmer': 'Dalawang dais na ang bawat baha. Ano ang dating ligtas na hindi na ngayon?',
  'moment.last-round': 'Huling ikot na ito. Ano ang matatapos pa, at ano ang kailangang maghintay?',
  'moment.turn': '{who}: ano ang kaya ninyong gawin na hindi kaya ng iba?',
  'moment.over':
    'Bago ipaliwanag ang resulta, itanong muna kung ano ang naramdaman nila. Saka buksan ang pagninilay.',
  'teaching.title': 'Mga senaryo sa pagtuturo',
  'teaching.help':
    'Para sa limang pangkat. Nakasulat na ang mga baraha at dais para sa isang aral, kaya sabihin ito sa klase.',
  'teaching.what-happens': 'Ang mangyayari (mabubunyag ang takbo)',
  'teaching.start': 'Simulan ang senaryong ito',
  'teaching.early-typhoon': 'Maagang bagyo',
  'teaching.early-typhoon.teaches':
    'Hindi hinihintay ng baha na maging handa ang bayan. Kapag hindi lahat maililigtas, may kailangang pumili.',
  'teaching.early-typhoon.plot':
    'Sa tira 2, kukuha ng 2 token ang bagyo, at tatlong lugar sa daraanan nito ang may 2 lang. Hanggang dalawa ang maililigtas ng Alkalde: isa sa estratehiya, at isa sa pagpapadala ng Opisyal ng DRR.',
  'teaching.early-typhoon.brief':
    'Nakasulat na ang mga barahang ito. Basahin: “Malapit na ang bagyo. Isang tira na lang bago ito umabot sa sona 2, 3 at 4.”',
  'teaching.early-typhoon.ask':
    'Itanong pagkatapos: sino ang pumili kung aling lugar ang iiwan, at ano ang dapat nagawa ilang taon bago nito?',
  'teaching.slow-warming': 'Unti-unting pag-init',
  'teaching.slow-warming.teaches':
    'Hindi sukatan ng mga darating na baha ang mahinang baha ngayon. Ang tahimik na mga taon ang panahon ng paghahanda.',
  'teaching.slow-warming.plot':
    'Sa mas mainit na landas dumaraan ang klima sa bawat sangandaan. May baha sa tira 4, 10 at 15, na kukuha ng 1, 2 at 4 na token. Laruin ang tatlong ikot.',
  'teaching.slow-warming.brief':
    'Nakasulat na ang mga barahang ito. Basahin: “Ilang taon nang maayos ang panahon. Bantayan ang takbo ng klima.”',
  'teaching.slow-warming.ask':
    'Itanong pagkatapos: kailan ninyo napansin ang pagbabago, at kailan kayo kumilos?',
  'teaching.save-the-school': 'Pagbibigay lang ang sasagip sa paaralan',
  'teaching.save-the-school.teaches':
    'Hindi laging ang may yaman ang nakakakilos. Kailangang dumating ang tulong bago pa ito kailanganin.',
  'teaching.save-the-school.plot':
    'May 1 token ang paaralan, at kukuha ng 2 ang taib sa tira 3. Hindi makaalis ang Alkalde. Makakarating ang Kabataan, pero dahil sa buwis, kailangan niya ng 2 Piso mula sa Alkalde sa tira 1.',
  'teaching.save-the-school.brief':
    'Nakasulat na ang mga barahang ito. Basahin: “May buwis sa tira 2. Sa tira 3, kukuha ng 2 token ang taib sa paaralan sa puwesto 2. Maililigtas ba ninyo ito?”',
  'teaching.save-the-school.ask':
    'Itanong pagkatapos: sino sa ating pamayanan ang handang kumilos pero kulang sa yaman?',
  'rewind.cancels-end': 'Babawiin din nito ang maagang pagtatapos. Piliin itong muli kapag handa na kayo.',
  'console.note-not-deleted':
    'Maaaring nasa isang sirang item pa sa device na ito ang tala. Burahin din ang sirang item.',
  'projector.lost': 'Nawala sa projector ang laro',
  'projector.already-open': 'Bukas na ang window ng projector, at sinusundan nito ang larong ito.',
};
