import type { Band } from '../../rules/edition/edition.ts';
import type { Condition } from '../../rules/engine/locations.ts';
import type { SimulatedGame } from './simulate.ts';

export interface Summary {
  readonly games: number;
  readonly meanDevelopment: number;
  /** Of the mean development. */
  readonly standardError: number;
  readonly outcomes: Readonly<Record<Band, number>>;
  /** Games by final development, lowest first. Values that no game ended on are left out. */
  readonly histogram: readonly { readonly development: number; readonly games: number }[];
  readonly meanLocations: Readonly<Record<Condition, number>>;
}

/** Sums up games without keeping them. It counts in whole numbers, so their order makes no difference. */
export class Tally {
  #games = 0;
  readonly #outcomes = { 'dark-red': 0, red: 0, yellow: 0, green: 0, 'dark-green': 0 };
  readonly #locations = { resilient: 0, open: 0, destroyed: 0 };
  readonly #byDevelopment = new Map<number, number>();

  add({ development, outcome, resilient, open, destroyed }: SimulatedGame): void {
    this.#games++;
    this.#outcomes[outcome]++;
    this.#locations.resilient += resilient;
    this.#locations.open += open;
    this.#locations.destroyed += destroyed;
    this.#byDevelopment.set(development, (this.#byDevelopment.get(development) ?? 0) + 1);
  }

  summary(): Summary {
    const count = this.#games;
    const histogram = [...this.#byDevelopment]
      .map(([development, games]) => ({ development, games }))
      .sort((a, b) => a.development - b.development);
    const mean = histogram.reduce((sum, { development, games }) => sum + development * games, 0) / count;
    const squares = histogram.reduce(
      (sum, { development, games }) => sum + (development - mean) ** 2 * games,
      0,
    );
    const { resilient, open, destroyed } = this.#locations;
    return {
      games: count,
      meanDevelopment: mean,
      standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : 0,
      outcomes: { ...this.#outcomes },
      histogram,
      meanLocations: { resilient: resilient / count, open: open / count, destroyed: destroyed / count },
    };
  }
}

/** The share of games that ended green or dark green. */
export function greenShare({ games, outcomes }: Summary): number {
  return (outcomes.green + outcomes['dark-green']) / games;
}
