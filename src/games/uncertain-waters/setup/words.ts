import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'computer.seats': ['Let the computer play a role', 'Ipalaro sa kompyuter ang isang papel'],
  'setup.keep-own': ['Keep the town and house rules chosen here', 'Panatilihin ang bayan at sariling tuntuning pinili rito'],
  'setup.who': ['Who is playing?', 'Sino ang maglalaro?'],
  'setup.who-help': [
    'Choose 4 to 7 roles, in the order you sit. One to three people can play too: each takes several roles.',
    'Pumili ng 4 hanggang 7 papel, ayon sa pagkakaupo. Puwede rin ang isa hanggang tatlong tao: kukuha ng ilang papel ang bawat isa.',
  ],
  'setup.name': ['Name or team', 'Pangalan o pangkat'],
  'setup.start-of': ['Starting place of the {role}', 'Panimulang lugar ng {role}'],
  'setup.starts-at': ['Start: {space} · {name}', 'Simula: {space} · {name}'],
  'setup.plays-first': ['Plays first', 'Unang titira'],
  'setup.earlier': ['Seat the {role} earlier', 'Iuna ang {role}'],
  'setup.remove': ['Remove the {role}', 'Alisin ang {role}'],
  'setup.add': ['Add', 'Isali'],
  'setup.add-role': ['Add the {role}', 'Isali ang {role}'],
  'setup.town': ['Your town', 'Ang inyong bayan'],
  'setup.floods': ['Floods in the deck: {floods}.', 'Mga baha sa baraha: {floods}.'],
  'setup.floods-of-shade': ['{count} {shade}', '{count, plural, one {# {shade}} other {# na {shade}}}'],
  'setup.suggest-hard': ['With 6 or 7 roles, try Hard.', 'Kung 6 o 7 ang papel, subukan ang Mahirap.'],
  'setup.custom-floods': ['Your own mix of {min} to {max} floods', 'Sariling halo ng {min} hanggang {max} na baha'],
  'setup.shade-floods': ['Floods, {shade}', 'Baha, {shade}'],
  'setup.code-help': [
    'The same code gives the same town, flood cards and dice on any device.',
    'Iisang bayan, mga baha at dais ang ibinibigay ng iisang kodigo sa anumang device.',
  ],
  'setup.more': ['More options', 'Iba pang pagpipilian'],
  'setup.ready': ['{count} roles, {turns} turns', '{count} papel, {turns} tira'],
  'setup.too-few': ['Add {count, plural, one {# more role} other {# more roles}}.', 'Magdagdag pa ng {count, plural, one {# papel} other {# na papel}}.'],
  'setup.other-floods': ['This edition has too few floods for this difficulty.', 'Kulang ang mga baha ng edisyong ito para sa antas na ito.'],
  'town.mend-first': [
    'This town cannot be played yet. Mend it in the editor, or choose another.',
    'Hindi pa malalaro ang bayang ito. Ayusin ito, o pumili ng iba.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
