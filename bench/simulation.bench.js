/** Time and peak memory of `simulate`, from 10,000 games to 100,000. */

import { report, rounded } from './measure.js';
import { simulate } from './command.js';

const [small, large] = [10_000, 100_000].map((games) => {
  const run = simulate('--bot', 'team', '--games', games, '--seed', 'bench');
  const figures = `${rounded(run.seconds, 1)} s, ${rounded(run.cpuSeconds, 1)} s of processor, ${rounded(run.megabytes)} MB`;
  report(`${rounded(games)} games`, figures);
  return run;
});

const time = large.cpuSeconds / small.cpuSeconds;
const memory = large.megabytes / small.megabytes;
report('Growth in processor time', `${rounded(time, 1)}×`, { text: '11× or less', met: time <= 11 });
report('Growth in peak memory', `${rounded(memory, 2)}×`, { text: '1.1× or less', met: memory <= 1.1 });
