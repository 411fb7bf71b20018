import type { Purse } from '../../rules/edition/edition.ts';
import type { Site } from '../../rules/engine/locations.ts';
import type { Plan } from './plan.ts';

/** How many imagined games each option is tried in. */
export const ADVICE_FUTURES = 60;

export interface Advice {
  readonly plan: Plan;
  /** Means over the imagined games that begin with this plan. */
  readonly resilient: number;
  readonly destroyed: number;
  readonly score: number;
  /** What the active player pays or gives away, and what they then hold. */
  readonly spends: Purse;
  readonly keeps: Purse;
  readonly usesPrivilege: boolean;
  /** The unshielded location that is then in most danger, with its exact chance of being destroyed if left alone. */
  readonly exposed: (Site & { readonly danger: number }) | null;
}

type Strength = 'most-resilient' | 'fewest-lost' | 'cheapest';

/** In tenths of a place, as they are shown, so that a lead is never one that cannot be seen. */
const MEASURES: readonly (readonly [Strength, (advice: Advice) => number])[] = [
  ['most-resilient', ({ resilient }) => Math.round(10 * resilient)],
  ['fewest-lost', ({ destroyed }) => -Math.round(10 * destroyed)],
  ['cheapest', ({ spends }) => -(spends.peso + spends.power)],
];

/** What an option is best at, alone or jointly, where the options differ at all. */
export function strengthsOf(advice: Advice, among: readonly Advice[]): Strength[] {
  return MEASURES.filter(([, measure]) => {
    const scores = among.map(measure);
    return measure(advice) === Math.max(...scores) && measure(advice) > Math.min(...scores);
  }).map(([strength]) => strength);
}
