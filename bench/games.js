import { deal, DIFFICULTIES, philippines, ROLES, startGame } from '../dist/node/index.js';

/** A standard game for four. The Mayor's three companions change with the number. */
export function standardGame(number) {
  const others = ROLES.slice(1);
  const roles = ['mayor', ...[0, 1, 2].map((seat) => others[(number + seat) % others.length])];
  const code = { roles: 4, difficulty: DIFFICULTIES.standard, seed: `bench ${number}` };
  const players = roles.map((role) => ({ role }));
  return startGame(philippines, deal({ edition: philippines, town: null, code, players }));
}
