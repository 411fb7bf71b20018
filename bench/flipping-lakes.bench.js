/** The Flipping Lakes computer player, against the best fixed list's 3.6 points. */

import { simulate } from './command.js';
import { report, rounded } from './measure.js';

for (const [catchment, games] of Object.entries({ easy: 500, standard: 2000, hard: 500 })) {
  // The player was tuned on other seeds.
  const { summary, cpuSeconds } = simulate(
    '--game',
    'flipping-lakes',
    '--catchment',
    catchment,
    '--games',
    games,
    '--seed',
    'held-out',
  );
  const { meanScore, standardError, wins } = summary;
  report(
    `Mean score on ${catchment}, ${rounded(games)} deals`,
    `${rounded(meanScore, 2)} ± ${rounded(standardError, 2)}, ${rounded((100 * wins) / games, 1)}% won, ${rounded((1000 * cpuSeconds) / games)} ms a game`,
    catchment === 'standard' ? { text: 'over 3.6', met: meanScore > 3.6 } : undefined,
  );
}
