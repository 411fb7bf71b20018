/** Steps 4 to 8 of a year. The engine, the forecast and the computer players all run this one. */

import type { EventId } from '../edition/numbers.ts';
import { isClearLake, type Spot, type Waters } from './state.ts';

const FILTERED = 1;
const TREATED = 8;
const HEAT = 1.5;

export interface Flow {
  /** The cards from where the chips were to where they stopped. */
  readonly path: readonly number[];
  readonly chips: number;
}

export interface Ledger {
  added: number;
  removed: number;
  readonly flows: Flow[];
  readonly flipped: Spot[];
}

function ownLoad({ numbers: { values }, farmLoad }: Waters, spot: Spot, event: EventId): number {
  switch (spot.kind) {
    case 'start':
      return values.startLoad;
    case 'farm':
      return farmLoad;
    case 'town':
      return Math.max(0, values.townLoad - (spot.awareness ? 1 : 0));
    case 'overflow':
      return event === 'rainfall' && !spot.storage ? values.overflowLoad : 0;
    case 'lake':
      return spot.turbid && !spot.capping ? values.turbidLoad : 0;
    default:
      return 0;
  }
}

/** Step 4, for one card. */
export function loadOf(waters: Waters, spot: Spot, event: EventId): number {
  const load = ownLoad(waters, spot, event) + (spot.kind === 'lake' && spot.awareness ? 0 : spot.dogs);
  return event === 'heatwave' ? Math.ceil(load * HEAT) : load;
}

/** Step 5: the most that a card removes. */
export function removalOf({ numbers }: Waters, spot: Spot): number {
  return (
    (isClearLake(spot) ? numbers.values.clearRetention : 0) +
    (spot.filtration ? FILTERED : 0) +
    (spot.plant ? TREATED : 0)
  );
}

function delays({ storage, kind }: Spot): boolean {
  return storage && kind !== 'overflow';
}

function leaving(spot: Spot, raining: boolean): number {
  if (spot.dam && !raining) return 0;
  return delays(spot) ? spot.waited : spot.chips;
}

/** Step 6. Every card lets go before any receives. */
function flow({ spots }: Waters, raining: boolean, ledger?: Ledger): void {
  const released = spots.map((spot) => {
    const chips = spot.kind === 'goal' ? 0 : leaving(spot, raining);
    spot.chips -= chips;
    spot.waited = delays(spot) ? spot.chips : 0;
    return chips;
  });
  spots.forEach((spot, at) => {
    const chips = released[at];
    if (!chips) return;
    const first = spots[spot.next];
    if (!first) return;
    const last = (raining && !delays(first) && spots[first.next]) || first;
    last.chips += chips;
    ledger?.flows.push({ path: [...new Set([spot.id, first.id, last.id])], chips });
  });
}

/** Changes `waters` in place. Returns how many chips are on the goal: any loses the game. */
export function runYear(waters: Waters, event: EventId, ledger?: Ledger): number {
  for (const spot of waters.spots) {
    const added = loadOf(waters, spot, event);
    const removed = Math.min(spot.chips + added, removalOf(waters, spot));
    spot.chips += added - removed;
    spot.waited = Math.max(0, spot.waited - removed);
    if (!ledger) continue;
    ledger.added += added;
    ledger.removed += removed;
  }
  if (event !== 'drought') flow(waters, event === 'rainfall', ledger);

  const { clearThreshold, turbidThreshold } = waters.numbers.values;
  let spilled = 0;
  for (const spot of waters.spots) {
    if (spot.kind === 'goal') spilled = spot.chips;
    if (spot.kind !== 'lake') continue;
    const turbid = spot.chips > (spot.turbid ? turbidThreshold : clearThreshold);
    if (turbid !== spot.turbid) ledger?.flipped.push(spot);
    spot.turbid = turbid;
  }
  return spilled;
}
