/** A page with one chessground board, on which two sides move by clicks. */

import { readFileSync } from 'node:fs';
import './install.js';

const FOLDER = 'bench/peer/node_modules/@lichess-org/chessground';
const SIZE = 640;
const MOVES = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 c1d2 b4d2 b1d2 d7d5'.split(' ');

/** Each move is a click on a piece, which shows where it may go, and a click on its square. */
export const CHESS_CLICKS = MOVES.flatMap((move) => [move.slice(0, 2), move.slice(2)]).map(
  ([file, rank]) => ({
    x: ((file.charCodeAt(0) - 96.5) * SIZE) / 8,
    y: ((8.5 - Number(rank)) * SIZE) / 8,
  }),
);

export async function showChess(page) {
  await page.setContent(
    `<body style="margin:0"><div id="board" style="width:${SIZE}px;height:${SIZE}px"></div>`,
  );
  for (const sheet of ['base', 'brown', 'cburnett'])
    await page.addStyleTag({ path: `${FOLDER}/assets/chessground.${sheet}.css` });
  await page.evaluate(
    async ([code, moves]) => {
      const { Chessground } = await import(
        URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
      );
      const dests = () =>
        new Map(
          moves.map((move) => [
            move.slice(0, 2),
            moves.filter((other) => other.startsWith(move.slice(0, 2))).map((other) => other.slice(2)),
          ]),
        );
      window.moves = 0;
      const board = Chessground(document.querySelector('#board'), {
        animation: { enabled: false },
        movable: { free: false, dests: dests() },
        events: {
          move: () => {
            window.moves++;
            setTimeout(() => board.set({ movable: { dests: dests() } }));
          },
        },
      });
    },
    [readFileSync(`${FOLDER}/dist/chessground.min.js`, 'utf8'), MOVES],
  );
}
