import type { report as english } from '../en/report.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const report: TranslationOf<typeof english> = {
  'report.title': 'Ulat ng workshop',
  'report.overview': 'Sa isang tingin',
  'report.figure.people': '{count, plural, other {kalahok}}',
  'report.figure.tables': '{count, plural, other {mesa}}',
  'report.figure.games': '{count, plural, other {laro}}',
  'report.figure.actions': '{count, plural, other {nakaplanong hakbang}}',
  'report.what':
    'Ang Uncertain Waters ay larong pagtutulungan. Ginagampanan ng bawat mesa ang mga pinuno at residente ng isang bayan, at ginagamit ang kakaunting pera at impluwensiya para patatagin ang mga lugar bago wasakin ng baha.',
  'report.scenario':
    'Bayan: {town}. Mga papel: {roles}. Antas ng hirap: {difficulty}. Kodigo ng laro: {code}. Kodigong panuri: {check}.',
  'report.no-assessment':
    'Ang iskor sa laro ay hindi pagtatasa ng panganib: wala itong sinasabi kung gaano kaligtas ang totoong lugar.',
  'report.no-impact':
    'Hindi patunay ng epekto ang pagbabago ng mga sagot sa loob ng iisang araw: hindi nito ipinapakitang may magtatagal, o na ang workshop ang dahilan.',
  'report.no-attendance': 'Hindi naitala ang mga dumalo.',
  'report.everyone': 'Lahat',
  'report.asked': 'Kailan tinanong',
  'report.sample': 'Bilang ng sumagot',
  'report.not-asked': 'Walang nabilang na kamay (n = 0).',
  'report.questions-help':
    'Binilang ang mga sagot sa taas ng kamay, kaya kita ng bawat isa ang sagot ng iba. Maaaring hindi pareho ang mga sumagot bago at pagkatapos.',
  'report.results': 'Paghahambing ng mga mesa',
  'report.game': 'Laro',
  'report.remarks': 'Puna',
  'report.different-scenario':
    'Iba ang bayan, tuntunin o mga baha ng larong may markang “Ibang senaryo”, kaya hindi patas na ihambing ang mga bilang nito sa iba.',
  'report.places': 'Mga lugar sa dulo ng bawat laro',
  'report.places-help': 'Ligtas na sa baha ang matatag na lugar. Ang nanganganib ay maaari pang mawasak.',
  'report.rematches': 'Unang laro laban sa ikalawa',
  'report.rematches-help':
    'Ang bawat kahon ay unang laro → ikalawang laro. Alam na ng mesang umuulit sa parehong mga baha ang darating, kaya ang mas magandang resulta ay maaaring dahil sa alaala at hindi lang sa pagkatuto.',
  'report.boards': 'Ang mga board sa dulo',
  'report.counts': '{resilient} matatag, {open} nanganganib, {destroyed} nawasak',
  'report.square': '{space} · S{zone}',
  'report.boards-help':
    'Nasa bawat kahon ang puwesto at sona, ang lugar at ang mga token nito. Matatag ang ★ at nawasak ang ×. Ang sona 1 ay kataasan, 2 kapatagan, 3 baybayin at 4 ilog.',
  'report.development': 'Kaunlaran sa paglipas ng mga tira',
  'report.development-help':
    'Tumataas ito nang 1 kapag tumatag ang isang lugar at bumababa nang 2 kapag may nawasak, at humihinto sa magkabilang dulo ng sukatan.',
  'report.strategies': 'Mga estratehiya',
  'report.strategies-help': 'Ilang beses gumamit ang bawat laro ng bawat uri ng estratehiya.',
  'report.strategy': 'Estratehiya',
  'report.games-using': 'Mga larong gumamit',
  'report.giving': 'Pagbibigayan',
  'report.given-freely': 'Mga bigay',
  'report.giving-help': 'Mga barahang Piso at Impluwensiya na ipinasa ng isang papel sa iba.',
  'report.no-actions': 'Walang naiplanong hakbang.',
  'report.notes': 'Mga tala',
  'report.no-notes': 'Walang isinulat na tala.',
  'report.at-turn': 'Tira {turn}: {text}',
  'report.overrides': 'Mga binago ng tagapagpadaloy',
  'report.no-overrides': 'Walang naitalang binago.',
  'report.players': 'Mga manlalaro',
  'report.about': 'Tuntunin at pagkilala',
  'report.rules-version': 'Bersiyon ng tuntunin: {version}.',
  'report.house-rules': 'May ginamit na sariling tuntunin.',
  'report.nothing-read': 'Walang nabasang file, kaya walang naisulat na ulat.',
  'report.second-workshop':
    'Ikalawang workshop ito, at iisa lang ang saklaw ng isang ulat. Gawin nang hiwalay ang ulat nito.',
  'report.not-a-folder': 'Hindi ito folder.',
  'report.wrote': 'Naisulat ang {file}',
  'report.same-floods': 'Pareho ang mga baha ng mga larong nasa iisang senaryo.',
  'report.same-cards':
    'Pareho ang mga baraha ng mga laro sa iisang senaryo. Sariling dais ang gamit ng may markang totoong dais, kaya iba ang pinsala ng kanilang mga baha.',
  'report.copies-merged': 'Isinanib sa isa pang kopya ng workshop na ito.',
  'report.copies-differ':
    'Isinanib sa isa pang kopya ng workshop na ito. Kung magkaiba ang teksto, ginamit ang kopyang mas madalas na-save.',
  'report.kept-edited': 'Maaaring na-edit ang dating report.docx dito, kaya itinabi ito bilang {file}',
};
