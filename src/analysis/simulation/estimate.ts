import type { ComputerPlayer } from '../../record/game.ts';
import { simulateGames, type Simulation } from './simulate.ts';
import { greenShare, Tally, type Summary } from './tally.ts';

/** What is played, whoever plays it. */
export type Conditions = Omit<Simulation, 'player' | 'seed'>;

export const ESTIMATE_GAMES = 400;

const YARDSTICKS = ['idle', 'novice', 'team'] as const satisfies ComputerPlayer[];

export type Estimate = readonly { readonly player: ComputerPlayer; readonly summary: Summary }[];

export type Verdict = 'easy' | 'fair' | 'hard' | 'very-hard';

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

/** By how often the team player ends green or dark green. The standard game for four is fair. */
export function verdictOn(results: Estimate): Verdict {
  const share = Math.max(...results.map(({ summary }) => greenShare(summary)));
  if (share >= 0.85) return 'easy';
  if (share >= 0.55) return 'fair';
  return share >= 0.25 ? 'hard' : 'very-hard';
}
