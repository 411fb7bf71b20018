/** How soon the debrief has its figures, for the longest game with the most floods. */

import {
  apply,
  findingsOf,
  gameFromSetup,
  philippines,
  playSameDeal,
  POLICIES,
  publicView,
  rankLuck,
  record,
  revised,
  ROLES,
  stateOf,
} from '../dist/node/index.js';
import { cpuMilliseconds, median, report, rounded } from './measure.js';

const GAMES = 5;

function playedGame(number) {
  const code = { roles: 7, difficulty: { light: 3, moderate: 3, dark: 3 }, seed: `DEBR${number}` };
  const players = ROLES.map((role) => ({ role }));
  let game = gameFromSetup({ id: 'bench', time: 0 }, { edition: philippines, town: null, code, players });
  while (stateOf(game).phase !== 'over') {
    for (const move of POLICIES.team(publicView(stateOf(game)), () => 0.5).moves) {
      game = revised(game, { history: record(game.history, apply, move).history }, 0);
    }
  }
  return game;
}

const games = Array.from({ length: GAMES }, (_, number) => playedGame(number));
const figures = games.map((game) => cpuMilliseconds(() => Array.from(rankLuck(findingsOf(game).deal))));
const players = games.map((game) => cpuMilliseconds(() => Array.from(playSameDeal(findingsOf(game).deal))));

// The slowest is the first, before the code is warm, which is how a user meets it.
const slowest = Math.max(...figures);
report(`Findings and 1,000 deals, slowest of ${GAMES}`, `${rounded(slowest)} ms`, {
  text: '2,000 ms or less',
  met: slowest <= 2000,
});
report(`Computer players afterwards, median of ${GAMES}`, `${rounded(median(players))} ms`);
