/** Checked moves a second with the history kept, against boardgame.io in the same process. */

import { apply, beginHistory, POLICIES, publicView, record } from '../dist/node/index.js';
import { standardGame } from './games.js';
import { cpuMilliseconds, median, report, rounded } from './measure.js';
import { preparePeerGames } from './peer/tiles.js';

const GAMES = 500;
const PEER_GAMES = 50;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;

function movesOfTeam(start) {
  const moves = [];
  for (let state = start; state.phase !== 'over';) {
    for (const move of POLICIES.team(publicView(state)).moves) {
      moves.push(move);
      state = apply(state, move).state;
    }
  }
  return moves;
}

const games = Array.from({ length: GAMES }, (_, number) => standardGame(number)).map((start) => ({
  start,
  moves: movesOfTeam(start),
}));

function playOurGames() {
  let made = 0;
  for (const { start, moves } of games) {
    let history = beginHistory(start);
    for (const move of moves) history = record(history, apply, move).history;
    made += history.steps.length;
  }
  return made;
}

function movesPerSecond(play) {
  let made = 0;
  const milliseconds = cpuMilliseconds(() => (made = play()));
  return (1000 * made) / milliseconds;
}

// The two take turns, so that a change in the machine's pace falls on both.
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
  ours: movesPerSecond(playOurGames),
  peer: movesPerSecond(preparePeerGames(PEER_GAMES)),
})).slice(WARM_UP_ROUNDS);

const ours = median(rounds.map((round) => round.ours));
const peer = median(rounds.map((round) => round.peer));
report('This engine, moves a second', rounded(ours));
report('boardgame.io, moves a second', rounded(peer));
report('Ratio', `${rounded(ours / peer, 1)}×`, { text: '10× or more', met: ours >= 10 * peer });
