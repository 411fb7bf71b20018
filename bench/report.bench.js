/** From a workshop's result files to its comparison and the report's four files. */

import {
  compareResults,
  inEnglish,
  mergeGame,
  newWorkshop,
  readArrival,
  reportFiles,
  toSavedGame,
} from '../dist/node/index.js';
import { longGame } from './games.js';
import { report, rounded } from './measure.js';

/** The file that a table sends. Each table plays twice. */
function resultFile(number) {
  return JSON.stringify({ ...toSavedGame(longGame(number)), table: Math.floor(number / 2) + 1 });
}

/** One run, in processor time. */
async function secondsToReport(games) {
  const files = Array.from({ length: games }, (_, number) => resultFile(number));
  const before = process.cpuUsage();
  let workshop = newWorkshop('bench');
  for (const file of files) workshop = mergeGame(workshop, readArrival(file)).workshop;
  const compared = compareResults(workshop);
  await reportFiles(workshop, inEnglish);
  const { user, system } = process.cpuUsage(before);
  if (compared.length !== games) throw new Error(`Only ${compared.length} of ${games} games were compared`);
  return (user + system) / 1e6;
}

const few = await secondsToReport(8);
const many = await secondsToReport(80);

report('Read, compare and report 8 games', `${rounded(few, 2)} s`, { text: '2 s or less', met: few <= 2 });
report('The same for 80 games', `${rounded(many, 2)} s, ${rounded(many / few, 1)} times as long`, {
  text: '10 times or less',
  met: many <= 10 * few,
});
