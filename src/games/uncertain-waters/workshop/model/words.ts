import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'report.title': ['Workshop report', 'Ulat ng workshop'],
  'report.overview': ['At a glance', 'Sa isang tingin'],
  'report.figure.people': ['{count, plural, one {participant} other {participants}}', '{count, plural, other {kalahok}}'],
  'report.figure.tables': ['{count, plural, one {table} other {tables}}', '{count, plural, other {mesa}}'],
  'report.figure.games': ['{count, plural, one {game} other {games}}', '{count, plural, other {laro}}'],
  'report.figure.actions': ['{count, plural, one {planned action} other {planned actions}}', '{count, plural, other {nakaplanong hakbang}}'],
  'report.what': [
    'Uncertain Waters is a cooperative board game. Each table takes the roles of a town’s leaders and residents, and spends scarce money and influence to make places resilient before floods destroy them.',
    'Ang Uncertain Waters ay larong pagtutulungan. Ginagampanan ng bawat mesa ang mga pinuno at residente ng isang bayan, at ginagamit ang kakaunting pera at impluwensiya para patatagin ang mga lugar bago wasakin ng baha.',
  ],
  'report.scenario': [
    'Town: {town}. Roles: {roles}. Difficulty: {difficulty}. Game code: {code}. Check code: {check}.',
    'Bayan: {town}. Mga papel: {roles}. Antas ng hirap: {difficulty}. Kodigo ng laro: {code}. Kodigong panuri: {check}.',
  ],
  'report.no-assessment': [
    'A game’s score is no risk assessment: it says nothing about how safe a real place is.',
    'Ang iskor sa laro ay hindi pagtatasa ng panganib: wala itong sinasabi kung gaano kaligtas ang totoong lugar.',
  ],
  'report.no-impact': [
    'A same-day change of answers proves no impact: it does not show that anything will last, or that the workshop caused it.',
    'Hindi patunay ng epekto ang pagbabago ng mga sagot sa loob ng iisang araw: hindi nito ipinapakitang may magtatagal, o na ang workshop ang dahilan.',
  ],
  'report.results': ['The tables side by side', 'Paghahambing ng mga mesa'],
  'report.game': ['Game', 'Laro'],
  'report.remarks': ['Remarks', 'Puna'],
  'report.different-scenario': [
    'A game marked “Different scenario” had another town, rules or floods, so its counts cannot be compared fairly with the rest.',
    'Iba ang bayan, tuntunin o mga baha ng larong may markang “Ibang senaryo”, kaya hindi patas na ihambing ang mga bilang nito sa iba.',
  ],
  'report.places': ['Places at the end of each game', 'Mga lugar sa dulo ng bawat laro'],
  'report.places-help': [
    'A resilient place is safe from floods for good. An open one is still at risk.',
    'Ligtas na sa baha ang matatag na lugar. Ang nanganganib ay maaari pang mawasak.',
  ],
  'report.rematches': ['First game against second', 'Unang laro laban sa ikalawa'],
  'report.rematches-help': [
    'Each cell reads first game → second game. A table that plays the same floods again knows what is coming, so a better result may be memory as much as learning.',
    'Ang bawat kahon ay unang laro → ikalawang laro. Alam na ng mesang umuulit sa parehong mga baha ang darating, kaya ang mas magandang resulta ay maaaring dahil sa alaala at hindi lang sa pagkatuto.',
  ],
  'report.boards': ['Final boards', 'Ang mga board sa dulo'],
  'report.square': ['{space} · Z{zone}', '{space} · S{zone}'],
  'report.boards-help': [
    'Each square gives its space and zone, the place and its tokens. ★ is resilient and × is destroyed. Zone 1 is upland, 2 lowland, 3 coast and 4 river.',
    'Nasa bawat kahon ang puwesto at sona, ang lugar at ang mga token nito. Matatag ang ★ at nawasak ang ×. Ang sona 1 ay kataasan, 2 kapatagan, 3 baybayin at 4 ilog.',
  ],
  'report.development': ['Development over time', 'Kaunlaran sa paglipas ng mga tira'],
  'report.development-help': [
    'It rises by 1 when a place becomes resilient and falls by 2 when one is destroyed, and it stops at either end of its tracker.',
    'Tumataas ito nang 1 kapag tumatag ang isang lugar at bumababa nang 2 kapag may nawasak, at humihinto sa magkabilang dulo ng sukatan.',
  ],
  'report.strategies': ['Strategies', 'Mga estratehiya'],
  'report.strategies-help': ['How many times each game used a strategy of each kind.', 'Ilang beses gumamit ang bawat laro ng bawat uri ng estratehiya.'],
  'report.strategy': ['Strategy', 'Estratehiya'],
  'report.games-using': ['Games that used it', 'Mga larong gumamit'],
  'report.giving': ['Giving', 'Pagbibigayan'],
  'report.given-freely': ['Gifts', 'Mga bigay'],
  'report.giving-help': ['Peso and Power cards that one role passed to another.', 'Mga barahang Piso at Impluwensiya na ipinasa ng isang papel sa iba.'],
  'report.no-notes': ['No notes were taken.', 'Walang isinulat na tala.'],
  'report.at-turn': ['Turn {turn}: {text}', 'Tira {turn}: {text}'],
  'report.overrides': ['Facilitators’ overrides', 'Mga binago ng tagapagpadaloy'],
  'report.no-overrides': ['No overrides were recorded.', 'Walang naitalang binago.'],
  'report.players': ['Players', 'Mga manlalaro'],
  'report.about': ['Rules and credit', 'Tuntunin at pagkilala'],
  'report.rules-version': ['Rules version {version}.', 'Bersiyon ng tuntunin: {version}.'],
  'report.house-rules': ['House rules were in use.', 'May ginamit na sariling tuntunin.'],
  'report.same-floods': ['Games on one scenario meet the same floods.', 'Pareho ang mga baha ng mga larong nasa iisang senaryo.'],
  'report.same-cards': [
    'Games on one scenario draw the same cards. Those marked “Real dice” rolled their own, so their floods did other damage.',
    'Pareho ang mga baraha ng mga laro sa iisang senaryo. Sariling dais ang gamit ng may markang totoong dais, kaya iba ang pinsala ng kanilang mga baha.',
  ],
  'workshop.table': ['Table {table}', 'Mesa {table}'],
  'workshop.table-game': ['{table}, game {sitting}', '{table}, laro {sitting}'],
  'workshop.too-many-results': ['A workshop holds at most {limit} results.', 'Hanggang {limit} resulta lang ang kasya sa isang workshop.'],
  'workshop.too-many-moves': [
    'Together, the games hold more moves and notes than one workshop can take.',
    'Kapag pinagsama, mas marami ang mga galaw at tala ng mga laro kaysa sa kasya sa isang workshop.',
  ],
  'workshop.bad-game': [
    'Game {sitting} of table {table} cannot be read, so it is kept aside and not counted. {reason}',
    'Hindi mabasa ang laro {sitting} ng mesa {table}, kaya itinabi ito at hindi binilang. {reason}',
  ],
  'workshop.merged.added': ['Added as {slot}.', 'Idinagdag bilang {slot}.'],
  'workshop.merged.replaced': ['Replaced the earlier copy of {slot}.', 'Pinalitan ang mas lumang kopya ng {slot}.'],
  'workshop.merged.duplicate': ['Already counted, as {slot}.', 'Nabilang na, bilang {slot}.'],
  'workshop.merged.outdated': ['A later copy is already counted, as {slot}.', 'May mas bagong kopya nang nabilang, bilang {slot}.'],
  'workshop.merged.different': ['{text} It was played on a different scenario.', '{text} Nilaro ito sa ibang senaryo.'],
  'workshop.flag.summary-only': ['Summary only', 'Buod lamang'],
  'workshop.flag.different-scenario': ['Different scenario', 'Ibang senaryo'],
  'workshop.flag.unfinished': ['Unfinished', 'Hindi tapos'],
  'workshop.flag.ended-early': ['Ended early', 'Maagang tinapos'],
  'workshop.flag.overridden': ['Overrides', 'May binago'],
  'workshop.flag.scripted': ['Scripted deck', 'Nakaiskrip na mga baraha'],
  'workshop.flag.computer': ['Computer players', 'May computer na naglaro'],
  'workshop.flag.other-rules': ['Begun under other rules', 'Sinimulan sa ibang tuntunin'],
  'workshop.which-table': ['Table', 'Mesa'],
  'workshop.bad-counts': [
    'These add up to {found} places, but the board holds from 1 to {spaces}.',
    '{found} lugar ang kabuuan ng mga ito, pero 1 hanggang {spaces} lang ang kasya sa board.',
  ],
  'workshop.miscounted': [
    'These add up to {found}, but the workshop’s town ends with {places} to {spaces} places. Count again.',
    '{found} ang kabuuan nito, pero {places} hanggang {spaces} ang lugar ng bayan sa dulo. Bilangin muli.',
  ],
  'workshop.table-guessed': ['{table} (a guess)', '{table} (hula)'],
  'workshop.table-what-if': ['{table}, what-if', '{table}, paano kung'],
  'workshop.flag.impossible-counts': ['Impossible counts', 'Imposibleng bilang'],
  'workshop.flag.table-guessed': ['Table not named', 'Hindi tukoy ang mesa'],
  'workshop.flag.what-if': ['What-if', 'Paano kung'],
  'workshop.impossible-development': [
    'These counts give a development from {least} to {most}. Check it, or leave it empty.',
    'Mula {least} hanggang {most} ang kaunlaran sa mga bilang na ito. Suriin ito, o iwanang blangko.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Topics {
    'uncertain-waters/workshop/model': typeof words;
  }
}
