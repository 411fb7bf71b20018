import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'edition.intro': [
    'An edition holds the game’s numbers. Make one to copy in the numbers from your printed game, or to try house rules.',
    'Nasa edisyon ang mga numero ng laro. Gumawa ng isa para ilagay ang mga numero ng inyong nakalimbag na laro, o para sumubok ng sariling tuntunin.',
  ],
  'edition.shared': ['The shared edition', 'Ang ibinahaging edisyon'],
  'edition.new': ['New edition', 'Bagong edisyon'],
  'edition.import': ['Import an edition', 'Mag-import ng edisyon'],
  'edition.missing': ['That edition is not on this device. It may have been deleted.', 'Wala sa device na ito ang edisyong iyon. Baka nabura na.'],
  'edition.delete-help': [
    'The edition cannot be brought back. Games played with it keep their own copy.',
    'Hindi na maibabalik ang edisyon. May sariling kopya nito ang mga larong gumamit dito.',
  ],
  'edition.editor': ['Edition editor', 'Editor ng edisyon'],
  'edition.name': ['Name of the edition', 'Pangalan ng edisyon'],
  'edition.autosave': [
    'Every change is saved. Games already started never change.',
    'Nase-save ang bawat pagbabago. Hindi nagbabago ang mga larong nasimulan na.',
  ],
  'edition.refused': ['Nothing was changed. {reason}', 'Walang nabago. {reason}'],
  'edition.export-help': [
    'The file holds the whole edition. Edit it and import it again to change the climate path’s shape, the map or the roles’ menus.',
    'Nasa file ang buong edisyon. Baguhin ito at i-import muli para palitan ang hugis ng landas ng klima, ang mapa o ang mga menu ng papel.',
  ],
  'edition.reset': ['Reset', 'Ibalik'],
  'edition.reset-help': ['The built-in values will replace yours.', 'Papalitan ang iyong mga binago ng mga halagang likas sa app.'],
  'edition.reset-part': ['Reset: {part}', 'Ibalik: {part}'],
  'edition.reset-all': ['Reset everything', 'Ibalik ang lahat'],
  'edition.part': ['Part of the edition', 'Bahagi ng edisyon'],
  'edition.help.tiles': [
    'The tokens that each tile starts with. At 8 it starts resilient. A town of your own sets its own tokens, and uses these for New Development.',
    'Ang panimulang token ng bawat tile. Sa 8, matatag na ito sa simula. May sariling token ang sarili ninyong bayan, at ginagamit ang mga ito para sa Bagong Gusali.',
  ],
  'edition.help.floodCards': [
    'Each flood’s shade, the zones it hits and its climate arrow. A difficulty picks floods by their shade.',
    'Ang lakas ng bawat baha, ang mga sonang tinatamaan at ang palaso ng klima. Pumipili ng baha ang antas ng hirap ayon sa lakas.',
  ],
  'edition.help.actionCards': [
    'At a fork in the climate path, the token follows the arrow of the card just drawn.',
    'Sa sangandaan ng landas ng klima, sumusunod ang token sa palaso ng kabubunot na baraha.',
  ],
  'edition.help.climate': [
    'Tap a position to switch its floods between one die and two. The path runs to the right, and warmer is higher.',
    'I-tap ang posisyon para gawing isa o dalawang dais ang baha roon. Pakanan ang landas, at mas mainit ang nasa itaas.',
  ],
  'edition.help.development': [
    'The band that the token ends in gives the ending. Each band runs up to the next, and needs at least one step.',
    'Ang kulay na hihintuan ng token ang magtatakda ng wakas. Umaabot ang bawat kulay hanggang sa kasunod, at kailangan nito ng kahit isang hakbang.',
  ],
  'edition.help.strategies': [
    'What each strategy is called, what it costs, and where it works. A name that you type is shown in every language.',
    'Ang tawag sa bawat estratehiya, ang halaga nito, at kung saan ito puwede. Lalabas sa lahat ng wika ang pangalang ita-type mo.',
  ],
  'edition.help.roles': [
    'Any role can have any privilege. Together the roles can start with at most 45 cards of each currency.',
    'Puwede ang kahit anong pribilehiyo sa kahit anong papel. Hanggang 45 baraha ng bawat yaman ang kabuuang panimula ng mga papel.',
  ],
  'edition.rename': ['Another name', 'Ibang pangalan'],
  'edition.zones': ['Zones', 'Mga sona'],
  'edition.arrow': ['Arrow', 'Palaso'],
  'edition.shade': ['Shade', 'Lakas'],
  'edition.keep-one': ['{label}: at least one must stay chosen. Choose another first.', '{label}: kailangang may matirang kahit isa. Pumili muna ng iba.'],
  'edition.add-flood': ['Add a flood', 'Magdagdag ng baha'],
  'edition.new-flood': ['New Flood', 'Bagong Baha'],
  'edition.too-few-floods': [
    'An edition needs at least {min} floods, one for each round.',
    'Kailangan ng edisyon ng hindi bababa sa {min} baha, isa sa bawat ikot.',
  ],
  'edition.lost-presets': [
    'There are too few floods of some shade to play at these difficulties: {presets}.',
    'Kulang ang mga baha sa isang antas ng lakas para malaro ang: {presets}.',
  ],
  'edition.position': ['Step {step}, warmth {level}: {dice}', 'Hakbang {step}, init {level}: {dice}'],
  'edition.band-from': ['{band} begins at', 'Simula ng {band}'],
  'edition.track-end': ['The track ends at', 'Dulo ng landas'],
  'edition.track-start': ['The token starts at', 'Panimula ng token'],
  'edition.cost': ['Cost in {currency}', 'Halaga sa {currency}'],
  'edition.tokens': ['Tokens placed', 'Token na ilalagay'],
  'edition.starts-with': ['Starting {currency}', 'Panimulang {currency}'],
  'edition.privilege': ['Privilege', 'Pribilehiyo'],
  'edition.privilege.relocate': ['Move a player', 'Maglipat ng manlalaro'],
  'edition.privilege.swap': ['Move a location', 'Maglipat ng lugar'],
  'edition.privilege.shield': ['Shield from floods', 'Sanggalang sa baha'],
  'edition.privilege.discount': ['Cheaper strategies', 'Mas murang estratehiya'],
  'edition.privilege.protect': ['Free tokens', 'Libreng token'],
  'edition.privilege.stride': ['Walk further', 'Mas malayong lakad'],
  'edition.discount': ['Power saved', 'Tipid na Impluwensiya'],
  'edition.roads': ['Roads a turn', 'Kalsada bawat tira'],
  'edition.where': ['Where it works', 'Kung saan ito puwede'],
  'edition.locations': ['Locations', 'Mga lugar'],
  'edition.delete-flood-help': ['This edition will no longer deal this flood.', 'Hindi na lalabas ang bahang ito sa edisyong ito.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
