import type { town as english } from '../en/town.ts';
import type { TranslationOf } from '../message.ts';

export const town: TranslationOf<typeof english> = {
  'town.column.space': 'Puwesto',
  'town.column.location': 'Lugar',
  'town.column.name': 'Pangalan',
  'town.column.tokens': 'Mga Token',
  'town.column.note': 'Tala',
  'town.column.zone': 'Sona',
  'town.sheet.row': 'Hanay {row}: {text}',
  'town.sheet.lines': '{first}\n{rest}',
  'town.sheet.more': 'At {count} pa.',
  'town.sheet.no-header':
    'Walang hanay na may mga pamagat na Puwesto, Lugar at Mga Token. Ilagay ang mga ito sa itaas ng unang lugar.',
  'town.sheet.missing-column':
    'Hanay {row}: Walang kolum na {columns}. Kailangan ang Puwesto, Lugar at Mga Token.',
  'town.sheet.two-columns':
    'Hanay {row}: Parehong maaaring maging kolum na {column} ang {first} at {second}. Palitan ng pangalan o alisin ang isa.',
  'town.sheet.several':
    'Higit sa isang sheet ang may bayan: {sheets}. Mag-iwan lang ng isa, o i-paste ang mga cell nito.',
  'town.sheet.no-locations': 'Walang lugar sa ilalim ng mga pamagat sa hanay {row}.',
  'town.sheet.no-space': 'Walang numero ng puwesto.',
  'town.sheet.bad-space':
    'Wala sa board ang puwestong {found}. Gumamit ng buong bilang mula {min} hanggang {max}.',
  'town.sheet.repeated-space':
    'Nasa hanay {earlier} na ang puwesto {space}. Isang beses lang maaaring ilista ang puwesto.',
  'town.sheet.no-location': 'Walang uri ng lugar.',
  'town.sheet.bad-location': 'Hindi uri ng lugar ang {found}. Gamitin ang {types}.',
  'town.sheet.no-tokens': 'Walang token. Bigyan ang lugar ng 1 hanggang {max}.',
  'town.sheet.bad-tokens':
    'Dapat buong bilang mula 1 hanggang {max} ang mga token, pero {found} ang nakasulat.',
  'town.sheet.undeveloped-tokens': 'Walang token ang bakanteng puwesto.',
  'town.sheet.bad-zone':
    'Hindi sona ang {found}. Gamitin ang 1 (kataasan), 2 (kapatagan), 3 (baybayin) o 4 (ilog).',
  'town.sheet.too-long': 'Lampas sa {limit} titik ang {column}.',
  'town.sheet.formula-error': '{found} ang {column}, mula sa sirang formula.',
  'town.sheet.extra-cell':
    'Mas marami ang cell kaysa sa mga pamagat; {found} ang huli. Lagyan ng pamagat ang kolum na iyon, o ipaloob sa panipi ang tekstong may kuwit.',
  'town.sheet.remark': 'Walang tinutukoy na puwesto ang {found}, kaya nilaktawan ito.',
  'town.sheet.other-total':
    '{found} ang nakasulat na kabuuan, pero {sum} ang suma ng mga token sa itaas nito.',
  'town.sheet.unused': 'Mga kolum na hindi ginamit: {columns}.',
  'town.verdict.stops-play': 'Hindi malalaro',
  'town.verdict.house-rule': 'Sariling tuntunin',
  'town.verdict.printed': 'Ayon sa nakalimbag na tuntunin',
  'town.check.finding': '{verdict}: {text}',
  'town.check.empty': 'Wala pang lugar ang bayan.',
  'town.check.cut-off': 'Walang kalsada mula sa bayan papunta sa puwesto {spaces}.',
  'town.check.too-few': 'Kulang ang mga lugar: {found}, pero {expected} ang para sa {roles} papel.',
  'town.check.too-many': 'Sobra ang mga lugar: {found}, pero {expected} ang para sa {roles} papel.',
  'town.check.over-budget':
    'Lampas ng {over, plural, one {# token} other {# na token}} sa badyet na {budget}.',
  'town.coast.kind': 'Baybaying pangisdaan',
  'town.coast.lesson':
    'Siksikan sa baybayin ang mga bahay at hanapbuhay habang bakante ang ligtas na lupa. Ipagtanggol ba o ilipat?',
  'town.coast.stilts': 'Mga bahay na may tiyakad, malapit sa mga bangka.',
  'town.coast.port': 'Dito dumaraan ang kita ng lahat, at binabaha ito kapag taog.',
  'town.coast.shelter': 'Matibay at mataas, pero malayo sa baybayin.',
  'town.delta.kind': 'Bukana ng ilog',
  'town.delta.lesson': 'Walang mataas na lupa, at hindi lahat ay maililigtas. Ano ang uunahin?',
  'town.delta.ponds': 'Sa isang baha, nakakawala ang isang taong alagang isda.',
  'town.delta.market': 'Nasa pampang, kung saan nagbababa ang mga bangka.',
  'town.delta.gym': 'Ang tanging sahig na hindi inabot ng huling baha.',
  'town.valley.kind': 'Lambak sa kabundukan',
  'town.valley.lesson':
    'Walang dagat, pero kaunti ang kalsada at sa ilog nagtatagpo ang lahat. Kapag nawala ang tulay, mahahati ang bayan.',
  'town.valley.terraces': 'Gumuguho ang mga pilapil kapag ilang araw nang umuulan.',
  'town.valley.bridge': 'Ang tanging tawiran sa pagitan ng dalawang panig ng lambak.',
  'town.valley.school': 'Nasa dulo ng pinakamahabang kalsada.',
  'town.size':
    '{locations, plural, one {# lugar} other {# na lugar}}, {tokens, plural, one {# token} other {# na token}}',
  'town.printed-for':
    'Ayon sa nakalimbag na tuntunin para sa {roles, plural, =6 {6 na} =7 {7} other {4 o 5}} papel.',
  'town.missing': 'Wala sa device na ito ang bayang iyon. Maaaring nabura na ito.',
  'town.picker': 'Bayan',
  'town.random': 'Sapalarang inilatag',
  'town.own': 'Mga bayan ninyo',
  'town.ready': 'Mga handang bayan',
  'town.unnamed': 'Bayang walang pangalan',
};
