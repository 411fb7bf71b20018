import type { kit as english } from '../en/kit.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const kit: TranslationOf<typeof english> = {
  'kit.printer-help':
    'I-print nang pahiga, sa isang panig lang, at sa tunay na laki. Para sa PDF, piliin ang Save as PDF bilang printer.',
  'kit.paper': 'Sukat ng papel',
  'kit.paper.a4': 'A4',
  'kit.paper.letter': 'Letter (short)',
  'kit.sheets': '{count, plural, one {# pahina} other {# na pahina}}',
  'kit.colour': 'May kulay na larawan',
  'kit.choose-parts': 'Ilang bahagi lang ang i-print',
  'kit.contents': 'Laman ng kit',
  'kit.codes': 'Kodigo ng laro {code} · Kodigong panuri {check}',
  'kit.page': '{number} ng {count}',
  'kit.part.setup': 'Paghahanda',
  'kit.part.turn': 'Sa iyong tira',
  'kit.part.board': 'Board',
  'kit.part.tiles': 'Mga tile',
  'kit.part.cards': 'Mga baraha ng aksiyon at baha',
  'kit.part.currency': 'Mga baraha ng yaman',
  'kit.part.pieces': 'Mga piyesa at token',
  'kit.part.roles': 'Menu ng bawat papel',
  'kit.part.trackers': 'Mga panukat',
  'kit.part.secrets': 'Para lang sa tagapagpadaloy',
  'kit.aim': 'Iisang koponan ang lahat. Patatagin ang mga lugar sa bayan bago wasakin ng baha ang mga ito.',
  'kit.cutting':
    'Gupitin sa abuhing guhit ang mga tile, baraha, yaman, piyesa, token at menu. Kung aninag ang baraha, idikit sa karton o itago ang salansan sa sobre. Makakatulong ang dalawang dais, at puwedeng token ang buto o barya.',
  'kit.deck': 'Pagbuo ng salansan',
  'kit.deck.of-shade': '{count} {shade}',
  'kit.deck.pick':
    'Nang hindi tumitingin, pumili ng mga baha ({floods}) at {actions, plural, one {# baraha} other {# na baraha}} ng aksiyon. Itabi ang iba nang hindi sinisilip.',
  'kit.deck.piles':
    'Balasahin ang mga baha at hatiin sa tatlong tumpok: {floods}, sa ganitong ayos. Dagdagan ng baraha ng aksiyon hanggang maging {roles} ang bawat tumpok.',
  'kit.deck.stack':
    'Balasahin nang hiwalay ang bawat tumpok. Pagpatungin nang nakataob, nasa ibabaw ang una: {turns} baraha, isa sa bawat tira.',
  'kit.deck.same':
    'Para kapareho ng ibang mesang may ganitong kodigo ang inyong mga baha, ipaayos sa tagapagpadaloy ang salansan ayon sa huling pahina.',
  'kit.setup.tiles':
    'Ilagay ang bawat tile sa puwesto nito kasama ang panimulang token, ayon sa listahan at sa mga itim na tuldok nito. Itabi ang mga reserba.',
  'kit.setup.roles':
    'Pumili ng {roles, plural, one {# papel} other {# na papel}}. Kailangan ang Alkalde, na siyang unang titira; susunod ang iba ayon sa upuan. Kung kulang kayo, may hahawak ng dalawa.',
  'kit.setup.currency':
    'Ibigay sa bawat papel ang menu at panimulang yaman nito nang nakatihaya, at ipuwesto ang piyesa. Balasahin ang natirang yaman at itaob sa iisang tumpok.',
  'kit.setup.trackers': 'Maglagay ng pananda sa simula ng bawat panukat.',
  'kit.setup.deck': 'Buuin ang salansan ayon sa pahina 1.',
  'kit.role-start': 'Simula: {place}. Hawak: {amount}.',
  'kit.any-space': 'kahit anong puwesto',
  'kit.on-spaces': 'puwesto {spaces}',
  'kit.spaces': 'Mga puwesto',
  'kit.starting-tokens': 'Panimulang token',
  'kit.spare': 'reserba',
  'kit.strategy': 'Estratehiya',
  'kit.tokens': 'Token',
  'kit.only-zones': '(sona {zones} lang)',
  'kit.start': 'Simula',
  'kit.range': '{from} hanggang {to}',
  'kit.step.draw': 'Buksan ang baraha sa ibabaw at sundin ito hangga’t kaya.',
  'kit.step.climate':
    'Iusad nang isang posisyon ang pananda ng klima. Paglabas sa sangandaan, susundin nito ang palaso ng baraha.',
  'kit.step.move':
    'Lumakad nang hanggang 4 na kalsada, o manatili. Bawal pumasok o dumaan sa nawasak na lugar.',
  'kit.step.adapt':
    'Puwede kang bumili ng isang estratehiya sa iyong menu para sa nanganganib na lugar na kinatatayuan mo. Itapon ang bayad at idagdag ang mga token.',
  'kit.step.give': 'Puwede kang magbigay ng yaman kahit kanino, gaano man kalayo.',
  'kit.step.collect': 'Kumuha ng 2 baraha ng yaman. Kapag ubos na ang tumpok, balasahin ang mga itinapon.',
  'kit.topic.floods': 'Mga baha',
  'kit.rule.floods':
    'Ihagis ang bilang ng dais na nasa posisyon ng klima, bago umusad ang pananda. Pinsala ng bawat dais: 0 sa 1 o 2, 1 sa 3 o 4, at 2 sa 5 o 6. Ibawas ang kabuuan sa token ng bawat nanganganib na lugar sa mga sona ng baraha.',
  'kit.topic.tokens': 'Mga token',
  'kit.rule.tokens':
    'Nanganganib ang lugar na may 1 hanggang 7. Sa 8, matatag at ligtas na ito: tataas ng 1 ang kaunlaran. Sa 0, wasak na ito: itaob ang tile, at bababa ng 2 ang kaunlaran. Nanganganib na lugar lang ang nalalagyan ng token.',
  'kit.topic.privileges': 'Mga pribilehiyo',
  'kit.rule.privileges':
    'Libre ang pribilehiyong isang beses sa laro. Gamitin ito sa sarili mong tira, pagkatapos ng hakbang 2 at bago ang hakbang 6, at lagyan ng tsek ang kahon.',
  'kit.topic.cards': 'Mga baraha',
  'kit.rule.cards':
    'Hindi kailangan ng kalsada ang paglipat dahil sa baraha, at may hakbang 3 ka pa rin. Hindi magbabayad ng Buwis ang walang Piso. May panimulang token ang bagong tile.',
  'kit.topic.end': 'Ang wakas',
  'kit.rule.end':
    'Pagkatapos ng tira ng huling baraha, basahin ang wakas para sa kinalalagyan ng pananda ng kaunlaran.',
  'kit.climate-help':
    'Umuusad nang isang posisyon pakanan ang pananda sa bawat tira, at nananatili sa dulo. Mula sa sangandaan, aakyat ito kung pataas ang palaso at bababa kung pababa. 1 dais ang baha sa bilog na posisyon at 2 dais sa parisukat.',
  'kit.development-help':
    'Magsimula sa {start}. Umakyat ng 1 kapag may lugar na naging matatag at bumaba ng 2 kapag may nawasak. Hihinto ang pananda sa magkabilang dulo, pero tuloy ang laro.',
  'kit.pieces-help':
    'Itupi ang bawat piyesa sa tuldok-tuldok na guhit para tumayo. Pananda sa mga panukat ang termometro at punla, at token ang mga kalasag. Kung walang dais, bumunot ng isa sa anim na mukha mula sa baso, at ibalik ito tuwing bubunot.',
  'kit.assemble':
    'Hanay {row} ng 3, {side, select, left {kaliwa} other {kanan}}. Gupitin ang putol-putol na gilid, ipatong sa pahina sa itaas o kaliwa nang magtapat ang mga bilog, at i-tape.',
  'kit.secrets.help':
    'Huwag ipakita ang pahinang ito sa mga manlalaro. Ayusin ang salansan nang ganito, nasa ibabaw ang baraha 1, at itugma ang palaso ng bawat baraha. Pagdating ng baha, basahin ang mga dais nito sa halip na maghagis. Ang una ang gamitin kung isang dais lang.',
  'kit.secrets.round': 'Ikot {round}',
  'kit.secrets.limits':
    'Puwedeng baguhin ng Ulat-Panahon kung kailan darating ang baha at ilang dais ang gagamitin. Mano-manong binabalasa ang yaman, kaya iba ito sa nasa app.',
  'kit.title': 'Kit na ipi-print',
  'kit.intro': 'Ang buong laro sa papel, para gupitin at laruin kahit walang kuryente.',
};
