/** Looking ahead with nothing but what is on the table. */

import type { EventId } from '../edition/numbers.ts';
import { build, visit } from './effects.ts';
import { copyWaters, spotOf, type Move, type Waters } from './state.ts';
import { runYear, type Ledger } from './year.ts';

export interface Forecast extends Ledger {
  readonly waters: Waters;
  /** Chips that reach the goal. */
  readonly spilled: number;
}

/** How the year ends if nothing more is bought. Once its event is known, that is certain. */
export function forecast(before: Waters, event: EventId): Forecast {
  const waters = copyWaters(before);
  const ledger: Ledger = { added: 0, removed: 0, flows: [], flipped: [] };
  const spilled = runYear(waters, event, ledger);
  return { ...ledger, waters, spilled };
}

/** A copy, with a purchase or an event's choice in place. Nothing is paid and no time passes. */
export function watersAfter(before: Waters, move: Move): Waters {
  const waters = copyWaters(before);
  const spot = spotOf(waters, 'card' in move ? move.card : undefined);
  if (move.type === 'buy') build(waters, move.measure, spot);
  else if (spot && (move.type === 'dog' || move.type === 'ducks')) visit(spot, move.type);
  return waters;
}
