/** The planner's strength and its time a turn, with 4 roles on standard. It takes a few minutes. */

import { report, rounded } from './measure.js';
import { simulate } from './command.js';

const GAMES = 1000;
const TURNS_A_GAME = 12;

// The planner was tuned on other seeds.
const { summary, cpuSeconds } = simulate('--bot', 'planner', '--games', GAMES, '--seed', 'held-out');
const { meanDevelopment, standardError } = summary;
const turnTime = (1000 * cpuSeconds) / GAMES / TURNS_A_GAME;

report(
  `Mean development over ${rounded(GAMES)} games`,
  `${rounded(meanDevelopment, 2)} ± ${rounded(standardError, 2)}`,
  { text: '5.0 or more', met: meanDevelopment >= 5 },
);
report('Processor time a turn', `${rounded(turnTime)} ms`, { text: '100 ms or less', met: turnTime <= 100 });
