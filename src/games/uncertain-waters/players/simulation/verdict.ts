import type { ComputerPlayer } from '../../rules/record/game.ts';
import { greenShare, type Summary } from './tally.ts';

/** For each kind of player. */
export const ESTIMATE_GAMES = 400;

export type Estimate = readonly { readonly player: ComputerPlayer; readonly summary: Summary }[];

type Verdict = 'easy' | 'fair' | 'hard' | 'very-hard';

/** By how often the best of the players ends green or dark green. The standard game for four is fair. */
export function verdictOn(results: Estimate): Verdict {
  const share = Math.max(...results.map(({ summary }) => greenShare(summary)));
  if (share >= 0.85) return 'easy';
  if (share >= 0.55) return 'fair';
  return share >= 0.25 ? 'hard' : 'very-hard';
}
