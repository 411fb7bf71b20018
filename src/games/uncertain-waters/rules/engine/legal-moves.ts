import { CURRENCIES } from '../edition/edition.ts';
import { roleOf } from '../edition/lookup.ts';
import { whyNot, whyNotNow } from './legality.ts';
import type { Move, MoveOf } from './moves.ts';
import { activePlayer } from './queries.ts';
import { CHOICES, type PublicView } from './state.ts';

const MOVE_TYPES: readonly Move['type'][] = [
  'draw',
  ...CHOICES,
  'move',
  'adapt',
  'give',
  'relocate',
  'swap',
  'protect',
  'end-turn',
];

function orderings<T>(items: readonly T[]): T[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

function pairs<T>(items: readonly T[]): T[][] {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}

/** Every move of a type that could be written down. Legality is left to `whyNot`. */
function candidates(view: PublicView, type: Move['type']): Move[] {
  const spaces = view.edition.board.spaces.map(({ id }) => id);
  const roles = view.players.map(({ role }) => role);
  switch (type) {
    case 'draw':
    case 'roll':
    case 'end-turn':
      return [{ type }];
    case 'grant':
    case 'move':
    case 'protect':
      return spaces.map((space) => ({ type, space }));
    case 'distribute':
    case 'give':
      return roles.flatMap((to) => CURRENCIES.map((currency) => ({ type, to, currency })));
    case 'develop':
      return view.spares.flatMap(({ id }) => spaces.map((space) => ({ type, tile: id, space })));
    case 'karaoke':
      return pairs(roles).flatMap((guests) => spaces.map((space) => ({ type, guests, space })));
    case 'forecast':
      return orderings(view.foreseen).map((order) => ({ type, order }));
    case 'adapt':
      return roleOf(view.edition, activePlayer(view).role).menu.map((strategy) => ({ type, strategy }));
    case 'relocate':
      return roles.flatMap((role) => spaces.map((space) => ({ type, role, space })));
    case 'swap':
      return spaces.flatMap((from) => spaces.map((to) => ({ type, from, to })));
  }
}

export function legalMovesOf<Type extends Move['type']>(view: PublicView, type: Type): MoveOf<Type>[] {
  if (whyNotNow(view, type)) return [];
  return candidates(view, type).filter((move): move is MoveOf<Type> => !whyNot(view, move));
}

/** Empty only when the game is over. */
export function legalMoves(view: PublicView): Move[] {
  return MOVE_TYPES.flatMap((type) => legalMovesOf(view, type));
}
