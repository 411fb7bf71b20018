import seedrandom from 'seedrandom';
import {
  apply,
  deal,
  DIFFICULTIES,
  gameFromSetup,
  philippines,
  POLICIES,
  publicView,
  record,
  ROLES,
  startGame,
  stateOf,
} from '../dist/node/index.js';

/** A standard game for four. The Mayor's three companions change with the number. */
export function standardGame(number) {
  const others = ROLES.slice(1);
  const roles = ['mayor', ...[0, 1, 2].map((seat) => others[(number + seat) % others.length])];
  const code = { roles: 4, difficulty: DIFFICULTIES.standard, seed: `bench ${number}` };
  const players = roles.map((role) => ({ role }));
  return startGame(philippines, deal({ edition: philippines, town: null, code, players }));
}

const SEVEN_ON_HARD = {
  edition: philippines,
  town: null,
  code: { roles: 7, difficulty: DIFFICULTIES.hard, seed: 'BENCH' },
  players: ROLES.map((role) => ({ role })),
};

/** A finished game of the longest kind. Each number plays the same deal differently. */
export function longGame(number) {
  const random = seedrandom.alea(`bench ${number}`);
  const policy = POLICIES[number % 2 ? 'team' : 'novice'];
  let game = gameFromSetup({ id: `game-${number}`, time: number }, SEVEN_ON_HARD);
  while (stateOf(game).phase !== 'over') {
    for (const move of policy(publicView(stateOf(game)), random).moves) {
      game = { ...game, history: record(game.history, apply, move).history };
    }
  }
  return game;
}
