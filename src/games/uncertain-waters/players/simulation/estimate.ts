import type { ComputerPlayer } from '../../rules/record/game.ts';
import { simulateGames, type Simulation } from './simulate.ts';
import { Tally } from './tally.ts';
import { ESTIMATE_GAMES, type Estimate } from './verdict.ts';

/** What is played, whoever plays it. */
export type Conditions = Omit<Simulation, 'player' | 'seed'>;

const YARDSTICKS = ['idle', 'novice', 'team'] as const satisfies ComputerPlayer[];

/** How three kinds of player fare on the same deals. Yields the share of the work that is done. */
export function* estimate(conditions: Conditions): Generator<number, Estimate> {
  const results = [];
  for (const [index, player] of YARDSTICKS.entries()) {
    const tally = new Tally();
    for (const game of simulateGames({ ...conditions, player, seed: 'estimate' }, 1, ESTIMATE_GAMES)) {
      tally.add(game);
      yield (index + game.game / ESTIMATE_GAMES) / YARDSTICKS.length;
    }
    results.push({ player, summary: tally.summary() });
  }
  return results;
}
