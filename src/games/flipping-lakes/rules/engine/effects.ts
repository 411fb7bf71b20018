/** What measures and events do to the waters, in place. Whether they may is in `legality.ts`. */

import type { Measure } from '../edition/numbers.ts';
import { isClearLake, type Spot, type Waters } from './state.ts';

export const LEGAL_FARM_LOAD = 1;

export function build(waters: Waters, measure: Measure, spot: Spot | undefined): void {
  if (measure === 'legislation') waters.farmLoad = LEGAL_FARM_LOAD;
  else if (measure === 'prediction' || !spot) return;
  else if (measure === 'dredging') spot.chips = spot.waited = 0;
  else spot[measure] = true;
}

export function drawsDucks(spot: Spot): boolean {
  return isClearLake(spot) && !spot.awareness;
}

export function visit(spot: Spot, visitors: 'dog' | 'ducks'): void {
  if (visitors === 'dog') spot.dogs++;
  else spot.turbid = true;
}
