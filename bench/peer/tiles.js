/** A trivial game on boardgame.io's headless client: four players take turns adding a token to one of 20 tiles. */

import { createRequire } from 'node:module';
import './install.js';

// Outside production the peer runs extra checks on every move, which would flatter our engine.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');

const TILES = 20;
const MOVES_A_GAME = 80;

const game = {
  setup: () => ({ tiles: Array.from({ length: TILES }, () => ({ tokens: 0 })) }),
  turn: { maxMoves: 1 },
  moves: {
    addToken({ G }, at) {
      if (G.tiles[at].tokens >= 8) return INVALID_MOVE;
      G.tiles[at].tokens++;
    },
  },
};

/** Sets up games, and returns the work to be timed: playing them. That returns the number of moves made. */
export function preparePeerGames(count) {
  const clients = Array.from({ length: count }, () => Client({ game, numPlayers: 4, debug: false }));
  for (const client of clients) client.start();
  return () => {
    let made = 0;
    for (const client of clients) {
      for (let move = 0; move < MOVES_A_GAME; move++) client.moves.addToken(move % TILES);
      made += client.getState().G.tiles.reduce((sum, { tokens }) => sum + tokens, 0);
    }
    return made;
  };
}
