import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'adviser.off': ['No adviser', 'Walang tagapayo'],
  'kit.intro': ['The whole game on paper, to cut out and play with no power.', 'Ang buong laro sa papel, para gupitin at laruin kahit walang kuryente.'],
  'scenario.title': ['A shared game', 'Ibinahaging laro'],
  'scenario.town': ['Town', 'Bayan'],
  'scenario.roles': ['Roles', 'Mga papel'],
  'scenario.check-code': ['Check code', 'Kodigong panuri'],
  'scenario.check-tag': ['Check code {code}', 'Kodigong panuri {code}'],
  'scenario.check-help': [
    'Devices that show the same check code have the same town, rules and floods.',
    'Iisa ang bayan, tuntunin at mga baha ng mga device na magkapareho ang kodigong panuri.',
  ],
  'scenario.double-up': [
    'This game is for {roles} roles. With fewer people, some play two.',
    'Para sa {roles, plural, one {# papel} other {# na papel}} ang larong ito. Kung kulang kayo, may hahawak ng dalawa.',
  ],
  'scenario.play': ['Choose roles', 'Pumili ng mga papel'],
  'scenario.keep-town': ['Keep the town', 'Itabi ang bayan'],
  'scenario.kept-town': ['The town is kept', 'Naitabi na ang bayan'],
  'scenario.keep-edition': ['Keep the edition', 'Itabi ang edisyon'],
  'scenario.kept-edition': ['The edition is kept', 'Naitabi na ang edisyon'],
  'share.title': ['Share or print', 'Ibahagi o i-print'],
  'share.way': ['How to share', 'Paraan ng pagbabahagi'],
  'share.way.link': ['Link or QR', 'Link o QR'],
  'share.way.text': ['Text', 'Teksto'],
  'share.way.file': ['File', 'File'],
  'share.way.paper': ['Print', 'I-print'],
  'share.text': ['The scenario as text', 'Ang senaryo bilang teksto'],
  'share.link-help': [
    'Anyone who has the link can read the town’s names and notes. Opening it sends none of that to a server.',
    'Mababasa ng sinumang may link ang mga pangalan at tala ng bayan. Walang ipinapadalang alinman doon sa server kapag binuksan ito.',
  ],
  'share.how-to-open': [
    'On the other device, choose New game, Enter a code, then Open a shared game.',
    'Sa kabilang device, piliin ang Bagong laro, Ilagay ang kodigo, at Buksan ang ibinahaging laro.',
  ],
  'share.code-not-enough': [
    'The game code alone is not enough here: send the link, text or file.',
    'Hindi sapat dito ang kodigo ng laro lamang: ipadala ang link, teksto o file.',
  ],
  'edition.picker': ['Edition', 'Edisyon'],
  'edition.built-in': ['Built-in', 'Likas sa app'],
  'edition.unnamed': ['Unnamed edition', 'Edisyong walang pangalan'],
  'edition.house-rules': ['House rules: {name}', 'Sariling tuntunin: {name}'],
  'edition.changes': ['Changed from the built-in edition: {parts}.', 'Iba sa edisyong likas sa app: {parts}.'],
  'edition.part.tiles': ['Tiles', 'Mga tile'],
  'edition.part.floodCards': ['Floods', 'Mga baha'],
  'edition.part.actionCards': ['Arrows', 'Mga palaso'],
  'edition.part.climate': ['Climate', 'Klima'],
  'edition.part.development': ['Development', 'Kaunlaran'],
  'edition.part.strategies': ['Strategies', 'Mga estratehiya'],
  'edition.part.roles': ['Roles', 'Mga papel'],
  'edition.choose-other-floods': [
    '{reason} Choose another difficulty, or your own floods under More options.',
    '{reason} Pumili ng ibang antas ng hirap, o ng sariling mga baha sa Iba pang pagpipilian.',
  ],
  'share.qr-leaves-out': [
    'The QR code leaves out the map’s picture and the notes, and deals the same game. The file has both.',
    'Walang larawan ng mapa at mga tala ang QR code, pero pareho ang larong ibibigay nito. Nasa file ang dalawa.',
  ],
  'share.no-picture': ['Text and links leave out the map’s picture. The file has it.', 'Walang larawan ng mapa ang teksto at link. Nasa file ito.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
