import type { scenario as english } from '../en/scenario.ts';
import type { TranslationOf } from '../message.ts';

export const scenario: TranslationOf<typeof english> = {
  'packed.too-large': 'Lampas ito sa {limit} MB kapag binuklat, kaya masyadong malaki para buksan.',
  'packed.cut-off': 'Putol ang dulo ng link o teksto. Kopyahin ito nang buo, o hingin ang file.',
  'packed.changed': 'May bahagi ng link o teksto na nawala o nabago. Kopyahin itong muli, o hingin ang file.',
  'scenario.not-found': 'Walang senaryo, link o kodigo ng laro rito.',
  'scenario.unplayable': 'Hindi malalaro ang senaryong ito. {reason}',
  'scenario.title': 'Ibinahaging laro',
  'scenario.open': 'Buksan ang ibinahaging laro',
  'scenario.open-help':
    'Pumili ng file ng senaryo, o idikit ang link, teksto o kodigo ng laro na ipinadala sa iyo. Puwedeng idikit ang buong mensahe.',
  'scenario.town': 'Bayan',
  'scenario.random-town': 'Bayang binuo ng kodigo',
  'scenario.roles': 'Mga papel',
  'scenario.check-code': 'Kodigong panuri',
  'scenario.check-tag': 'Kodigong panuri {code}',
  'scenario.check-help':
    'Iisa ang bayan, tuntunin at mga baha ng mga device na magkapareho ang kodigong panuri.',
  'scenario.double-up':
    'Para sa {roles, plural, one {# papel} other {# na papel}} ang larong ito. Kung kulang kayo, may hahawak ng dalawa.',
  'scenario.play': 'Pumili ng mga papel',
  'scenario.keep-town': 'Itabi ang bayan',
  'scenario.kept-town': 'Naitabi na ang bayan',
  'scenario.keep-edition': 'Itabi ang edisyon',
  'scenario.kept-edition': 'Naitabi na ang edisyon',
  'share.title': 'Ibahagi o i-print',
  'share.way': 'Paraan ng pagbabahagi',
  'share.way.link': 'Link o QR',
  'share.way.text': 'Teksto',
  'share.way.file': 'File',
  'share.way.paper': 'I-print',
  'share.copy': 'Kopyahin',
  'share.link': 'Ang link',
  'share.text': 'Ang senaryo bilang teksto',
  'share.qr': 'QR code ng link',
  'share.link-help':
    'Mababasa ng sinumang may link ang mga pangalan at tala ng bayan. Walang ipinapadalang alinman doon sa server kapag binuksan ito.',
  'share.how-to-open':
    'Sa kabilang device, piliin ang Bagong laro, Ilagay ang kodigo, at Buksan ang ibinahaging laro.',
  'share.no-qr':
    'Masyadong mahaba ang senaryong ito para sa QR code na mababasa ng telepono. Ipadala ang link.',
  'share.no-link.file':
    'Binuksan ang app na ito mula sa file, kaya hindi gagana ang link sa ibang device. Ipadala ang teksto o ang file.',
  'share.no-link.this-device':
    'Sa device na ito lang gumagana ang address ng app (localhost). Ipadala ang teksto o ang file, o buksan ang app sa address nito sa network para magkaroon ng link at QR code.',
  'share.no-link.too-long': 'Masyadong mahaba ang senaryong ito para sa link. Ipadala ang file.',
  'edition.title': 'Mga edisyon at sariling tuntunin',
  'edition.intro':
    'Nasa edisyon ang mga numero ng laro. Gumawa ng isa para ilagay ang mga numero ng inyong nakalimbag na laro, o para sumubok ng sariling tuntunin.',
  'edition.picker': 'Edisyon',
  'edition.built-in': 'Likas sa app',
  'edition.shared': 'Ang ibinahaging edisyon',
  'edition.unnamed': 'Edisyong walang pangalan',
  'edition.house-rules': 'Sariling tuntunin: {name}',
  'edition.new': 'Bagong edisyon',
  'edition.import': 'Mag-import ng edisyon',
  'edition.missing': 'Wala sa device na ito ang edisyong iyon. Baka nabura na.',
  'edition.delete-help':
    'Hindi na maibabalik ang edisyon. May sariling kopya nito ang mga larong gumamit dito.',
  'edition.editor': 'Editor ng edisyon',
  'edition.name': 'Pangalan ng edisyon',
  'edition.autosave': 'Nase-save ang bawat pagbabago. Hindi nagbabago ang mga larong nasimulan na.',
  'edition.changes': 'Iba sa edisyong likas sa app: {parts}.',
  'edition.refused': 'Walang nabago. {reason}',
  'edition.export-help':
    'Nasa file ang buong edisyon. Baguhin ito at i-import muli para palitan ang hugis ng landas ng klima, ang mapa o ang mga menu ng papel.',
  'edition.reset-part': 'Ibalik: {part}',
  'edition.reset-all': 'Ibalik ang lahat',
  'edition.part': 'Bahagi ng edisyon',
  'edition.part.tiles': 'Mga tile',
  'edition.part.floodCards': 'Mga baha',
  'edition.part.actionCards': 'Mga palaso',
  'edition.part.climate': 'Klima',
  'edition.part.development': 'Kaunlaran',
  'edition.part.strategies': 'Mga estratehiya',
  'edition.part.roles': 'Mga papel',
  'edition.help.tiles':
    'Ang panimulang token ng bawat tile. Sa 8, matatag na ito sa simula. May sariling token ang sarili ninyong bayan, at ginagamit ang mga ito para sa Bagong Gusali.',
  'edition.help.floodCards':
    'Ang lakas ng bawat baha, ang mga sonang tinatamaan at ang palaso ng klima. Pumipili ng baha ang antas ng hirap ayon sa lakas.',
  'edition.help.actionCards':
    'Sa sangandaan ng landas ng klima, sumusunod ang token sa palaso ng kabubunot na baraha.',
  'edition.help.climate':
    'I-tap ang posisyon para gawing isa o dalawang dais ang baha roon. Pakanan ang landas, at mas mainit ang nasa itaas.',
  'edition.help.development':
    'Ang kulay na hihintuan ng token ang magtatakda ng wakas. Umaabot ang bawat kulay hanggang sa kasunod, at kailangan nito ng kahit isang hakbang.',
  'edition.help.strategies':
    'Ang tawag sa bawat estratehiya, ang halaga nito, at kung saan ito puwede. Lalabas sa lahat ng wika ang pangalang ita-type mo.',
  'edition.help.roles':
    'Puwede ang kahit anong pribilehiyo sa kahit anong papel. Hanggang 45 baraha ng bawat yaman ang kabuuang panimula ng mga papel.',
  'edition.rename': 'Ibang pangalan',
  'edition.zones': 'Mga sona',
  'edition.arrow': 'Palaso',
  'edition.shade': 'Lakas',
  'edition.keep-one': '{label}: kailangang may matirang kahit isa. Pumili muna ng iba.',
  'edition.add-flood': 'Magdagdag ng baha',
  'edition.new-flood': 'Bagong Baha',
  'edition.too-few-floods': 'Kailangan ng edisyon ng hindi bababa sa {min} baha, isa sa bawat ikot.',
  'edition.lost-presets': 'Kulang ang mga baha sa isang antas ng lakas para malaro ang: {presets}.',
  'edition.choose-other-floods':
    '{reason} Pumili ng ibang antas ng hirap, o ng sariling mga baha sa Iba pang pagpipilian.',
  'edition.position': 'Hakbang {step}, init {level}: {dice}',
  'edition.band-from': 'Simula ng {band}',
  'edition.track-end': 'Dulo ng landas',
  'edition.track-start': 'Panimula ng token',
  'edition.cost': 'Halaga sa {currency}',
  'edition.tokens': 'Token na ilalagay',
  'edition.starts-with': 'Panimulang {currency}',
  'edition.privilege': 'Pribilehiyo',
  'edition.privilege.relocate': 'Maglipat ng manlalaro',
  'edition.privilege.swap': 'Maglipat ng lugar',
  'edition.privilege.shield': 'Sanggalang sa baha',
  'edition.privilege.discount': 'Mas murang estratehiya',
  'edition.privilege.protect': 'Libreng token',
  'edition.privilege.stride': 'Mas malayong lakad',
  'edition.discount': 'Tipid na Impluwensiya',
  'edition.roads': 'Kalsada bawat tira',
  'edition.where': 'Kung saan ito puwede',
  'edition.locations': 'Mga lugar',
  'edition.delete-flood-help': 'Hindi na lalabas ang bahang ito sa edisyong ito.',
  'share.code-not-enough': 'Hindi sapat dito ang kodigo ng laro lamang: ipadala ang link, teksto o file.',
};
