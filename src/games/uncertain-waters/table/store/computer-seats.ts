import type { RoleId } from '../../rules/edition/edition.ts';
import { activePlayer } from '../../rules/engine/queries.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import type { ComputerPlayer, Game } from '../../rules/record/game.ts';

/** The Mayor hands out an Election's cards, whoever drew it. */
export function decidingRole(view: PublicView): RoleId {
  return view.choice === 'distribute' ? 'mayor' : activePlayer(view).role;
}

/** The computer player whose move it is, if it is one's. Real dice are always rolled by people. */
export function computerToMove(
  view: PublicView,
  { seats, options }: Pick<Game, 'seats' | 'options'>,
): ComputerPlayer | null {
  if (view.phase === 'over' || (view.choice === 'roll' && options.realDice)) return null;
  return seats[decidingRole(view)]?.computer ?? null;
}
