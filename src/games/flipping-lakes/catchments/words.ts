import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'lakes.missing': ['That catchment is not on this device. It may have been deleted.', 'Wala sa device na ito ang lunas-ilog na iyon. Baka nabura na.'],
  'lakes.unnamed': ['Unnamed catchment', 'Lunas-ilog na walang pangalan'],
  'lakes.own': ['Your own catchments', 'Sarili ninyong mga lunas-ilog'],
  'lakes.build': ['Build a catchment', 'Bumuo ng lunas-ilog'],
  'lakes.open': ['Open a shared catchment', 'Buksan ang ibinahaging lunas-ilog'],
  'lakes.level.easy': ['Easy', 'Madali'],
  'lakes.level.standard': ['Standard', 'Katamtaman'],
  'lakes.level.hard': ['Hard', 'Mahirap'],
  'lakes.play-named': ['Play {name}', 'Laruin ang {name}'],
  'lakes.copy-or-print': ['Print or copy {name}', 'I-print o kopyahin ang {name}'],
  'lakes.card-count': ['Cards: {count}', 'Mga kard: {count}'],
  'lakes.delete-help': ['Games that were played on it are kept.', 'Mananatili ang mga larong ginawa rito.'],
  'lakes.code-help': [
    'A code deals the same events on the same catchment. It is in a game’s menu.',
    'Ibinibigay ng kodigo ang parehong mga pangyayari sa parehong lunas-ilog. Nasa menu ito ng laro.',
  ],
  'lakes.code.own': [
    'That code is for someone’s own catchment. Ask them for its link or file, which deals the same events.',
    'Para sa sariling lunas-ilog ng iba ang kodigong iyan. Hingin ang link o file nito, na may parehong mga pangyayari.',
  ],
  'lakes.keep': ['Keep and edit a copy', 'Itabi at baguhin ang kopya'],
  'lakes.own-numbers': ['Own numbers', 'Sariling mga bilang'],
  'lakes.drains-into': ['{card} into {below}', '{card} tungo sa {below}'],
  'lakes.edit.square': ['Row {row}, column {column}', 'Hanay {row}, kolum {column}'],
  'lakes.tools': ['Card or tool', 'Kard o gamit'],
  'lakes.tool.join': ['Join', 'Idugtong'],
  'lakes.tool.move': ['Move', 'Ilipat'],
  'lakes.tool.remove': ['Remove', 'Alisin'],
  'lakes.tool-help.lay': [
    'Tap an empty square. Lay cards side by side, from the Start downstream, and they join by themselves.',
    'Pindutin ang bakanteng parisukat. Ilatag nang magkakatabi ang mga kard, mula Simula pababa, at kusa silang magdurugtong.',
  ],
  'lakes.tool-help.join': ['Tap a card, and then the card that it drains into.', 'Pindutin ang isang kard, at saka ang kard na dadaluyan nito.'],
  'lakes.tool-help.move': ['Tap a card, and then an empty square.', 'Pindutin ang isang kard, at saka ang bakanteng parisukat.'],
  'lakes.tool-help.remove': ['Tap the card to remove.', 'Pindutin ang kard na aalisin.'],
  'lakes.numbers': ['The numbers', 'Ang mga bilang'],
  'lakes.numbers-help': [
    'If you own the paper game, enter what its cards say. Scores compare only on the same catchment and numbers.',
    'Kung may papel na laro kayo, ilagay ang nakasulat sa mga kard. Maihahambing lang ang puntos sa parehong lunas-ilog at mga bilang.',
  ],
  'lakes.numbers-reset': ['Back to the usual numbers', 'Ibalik sa karaniwang mga bilang'],
  'lakes.trial': ['Is it a fair game?', 'Patas ba ang laro?'],
  'lakes.trial-running': ['The computer is playing it…', 'Nilalaro ito ng computer…'],
  'lakes.trial-result': [
    'Of {deals} deals, doing nothing won {nothing}, and the computer player won {planner}.',
    'Sa {deals} laro, ang panalo ng walang ginagawa ay {nothing}, at ng computer ay {planner}.',
  ],
  'lakes.verdict.trivial': ['Trivial. Add sources, or shorten the river.', 'Napakadali. Magdagdag ng pinagmumulan ng dumi, o paikliin ang ilog.'],
  'lakes.verdict.fair': ['A fair game.', 'Patas na laro.'],
  'lakes.verdict.hard': ['Hard, but it can be won.', 'Mahirap, pero kayang ipanalo.'],
  'lakes.verdict.hopeless': [
    'Hopeless. Put more river between the sources and the swimming lake.',
    'Walang pag-asa. Habaan ang ilog sa pagitan ng dumi at ng lawang languyan.',
  ],
  'lakes.share': ['Share or print', 'Ibahagi o i-print'],
  'lakes.share-help': ['Whoever opens it can play it, print it or keep a copy.', 'Puwede itong laruin, i-print o kopyahin ng sinumang magbubukas.'],
  'lakes.share-events': [
    'Whoever opens it meets the same catchment and the same events.',
    'Parehong lunas-ilog at mga pangyayari ang haharapin ng sinumang magbubukas.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
