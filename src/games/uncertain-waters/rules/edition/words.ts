import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'learn.reconstructed.board': ['The map, with its roads and zones.', 'Ang mapa, pati ang mga kalsada at sona.'],
  'shade.light': ['light', 'mahina'],
  'shade.moderate': ['moderate', 'katamtaman'],
  'shade.dark': ['dark', 'malakas'],
  'field.junction': [
    'needs either "next", or both "up" and "down", or none of them',
    'nangangailangan ng "next", o ng parehong "up" at "down", o wala sa mga ito',
  ],
  'field.off-track': ['must lie between "min" and "max"', 'dapat nasa pagitan ng "min" at "max"'],
  'field.band-order': [
    'is out of order: the bands rise from dark-red, at the tracker’s minimum, to dark-green',
    'wala sa ayos: pataas ang mga antas mula dark-red, sa pinakamababa ng tracker, hanggang dark-green',
  ],
  'field.too-much-currency': ['hands out more than the {limit} "{currency}" cards that exist', 'namimigay ng higit sa {limit} barahang "{currency}"'],
  'code.length': [
    'A game code like this has {expected} letters and digits, but this has {found}.',
    'May {expected} titik at bilang ang ganitong kodigo, pero {found} ang narito.',
  ],
  'code.mistyped': ['That game code has a mistake in it. Check each character.', 'May mali sa kodigo ng laro. Suriin ang bawat titik.'],
  'opening.too-few-floods': [
    'This difficulty needs {needed, plural, one {# flood} other {# floods}} of the {shade} shade, but the edition has {found}.',
    'Kailangan ng antas na ito ng {needed} bahang {shade}, pero {found} lang ang nasa edisyon.',
  ],
  'scenario.not-found': ['There is no scenario, link or game code in this.', 'Walang senaryo, link o kodigo ng laro rito.'],
  'scenario.unplayable': ['This scenario cannot be played. {reason}', 'Hindi malalaro ang senaryong ito. {reason}'],
  'town.verdict.stops-play': ['Stops play', 'Hindi malalaro'],
  'town.verdict.house-rule': ['House rule', 'Sariling tuntunin'],
  'town.verdict.printed': ['Follows the printed rules', 'Ayon sa nakalimbag na tuntunin'],
  'town.check.finding': ['{verdict}: {text}', '{verdict}: {text}'],
  'town.check.empty': ['The town has no locations yet.', 'Wala pang lugar ang bayan.'],
  'town.check.cut-off': [
    'No road from the town reaches {count, plural, one {space} other {spaces}} {spaces}.',
    'Walang kalsada mula sa bayan papunta sa puwesto {spaces}.',
  ],
  'town.check.too-few': [
    'A small town: {found, plural, one {# place} other {# places}}, where the printed game has {expected} for {roles} roles.',
    'Maliit na bayan: {found} lugar, samantalang {expected} ang sa nakalimbag na laro para sa {roles, plural, one {# papel} other {# na papel}}.',
  ],
  'town.check.too-many': [
    'Too many locations: {found}, where {roles} roles use {expected}.',
    'Sobra ang mga lugar: {found}, pero {expected} ang para sa {roles, plural, one {# papel} other {# na papel}}.',
  ],
  'town.check.over-budget': [
    '{over, plural, one {# token} other {# tokens}} over the budget of {budget}.',
    'Lampas ng {over, plural, one {# token} other {# na token}} sa badyet na {budget}.',
  ],
  'town.coast.stilts': ['Stilt houses, close to the boats.', 'Mga bahay na may tiyakad, malapit sa mga bangka.'],
  'town.coast.port': ['Everyone’s income passes through here, and it floods at high tide.', 'Dito dumaraan ang kita ng lahat, at binabaha ito kapag taog.'],
  'town.coast.shelter': ['Strong and high, but far from the shore.', 'Matibay at mataas, pero malayo sa baybayin.'],
  'town.delta.ponds': ['One flood lets a year’s fish swim away.', 'Sa isang baha, nakakawala ang isang taong alagang isda.'],
  'town.delta.market': ['Built on the bank, where the boats unload.', 'Nasa pampang, kung saan nagbababa ang mga bangka.'],
  'town.delta.gym': ['The only floor above the last flood.', 'Ang tanging sahig na hindi inabot ng huling baha.'],
  'town.valley.terraces': ['The walls slip after days of rain.', 'Gumuguho ang mga pilapil kapag ilang araw nang umuulan.'],
  'town.valley.bridge': ['The only crossing between the two sides of the valley.', 'Ang tanging tawiran sa pagitan ng dalawang panig ng lambak.'],
  'town.valley.school': ['At the end of the longest road.', 'Nasa dulo ng pinakamahabang kalsada.'],
  'town.households': ['Households', 'Mga sambahayan'],
  'town.needHelp': ['People who would need help to leave', 'Mga taong kailangang tulungang lumikas'],
  'town.check.one-zone': [
    'Every pin is in the same flood zone, which is the number on its right. Mark each one’s own under Zones.',
    'Iisa ang sona ng baha ng lahat ng pin, na siyang bilang sa kanan nito. Markahan ang sa bawat isa sa Mga sona.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
