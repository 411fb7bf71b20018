/** The costliest refusals: files as large as their limits allow, with the fault at the very end. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newWorkshop, toSavedGame, toWorkshopDocument } from '../dist/node/index.js';
import { runCommand } from './command.js';
import { longGame } from './games.js';
import { median, report, rounded } from './measure.js';

const RUNS = 5;
const MOST_ENTRIES = 10_000;
const MOST_RESULTS = 100;
const MOST_WORKSHOP_ENTRIES = 20_000;
const MOST_ROWS = 1000;

function withWrongEnd(saved) {
  return { ...saved, state: { ...saved.state, turnsPlayed: saved.state.turnsPlayed - 1 } };
}

/** The same game after false starts, each rewound, that bring it to `count` entries. */
function lengthened(saved, count) {
  let { entries } = saved;
  while (entries.length < count - 1) {
    const falseStart = saved.entries.slice(0, count - entries.length - 1);
    entries = [...falseStart, { kind: 'rewind', to: 0 }, ...entries];
  }
  return { ...saved, entries };
}

function savedGame() {
  return JSON.stringify(withWrongEnd(lengthened(toSavedGame(longGame(0)), MOST_ENTRIES)));
}

/** A damaged game is only set aside, so this one holds too many moves. */
function workshop() {
  const results = Array.from({ length: MOST_RESULTS }, (_, number) => {
    const game = longGame(number);
    return { id: game.id, table: 1, sitting: number + 1, game };
  });
  const document = toWorkshopDocument({ ...newWorkshop('bench'), results });
  for (const result of document.results) {
    result.game = lengthened(result.game, MOST_WORKSHOP_ENTRIES / MOST_RESULTS);
  }
  const last = document.results.at(-1);
  last.game.entries.push(...last.game.entries);
  return JSON.stringify(document);
}

function spreadsheet() {
  return `${`${`${'remark '.repeat(5)},`.repeat(50)}\n`.repeat(MOST_ROWS - 2)}Space,Location,Tokens\n1,School,nine`;
}

const folder = mkdtempSync(join(tmpdir(), 'uncertain-waters-'));

/** `cause` makes sure that the file was refused for its last fault, and not for an earlier one. */
function timeRefusal(label, text, cause, ...words) {
  const file = join(folder, 'faulty');
  writeFileSync(file, text);
  const runs = Array.from({ length: RUNS }, () => runCommand(...words, file));
  const wrong = runs.find(({ status, stderr }) => status !== 1 || !cause.test(stderr));
  if (wrong) throw new Error(`${label} was not refused for its fault: ${wrong.stderr}`);
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  report(
    `${label}, ${rounded(text.length / 1e6, 1)} MB`,
    `${rounded(seconds, 2)} s, ${rounded(megabytes)} MB`,
    { text: '1 s and 256 MB', met: seconds <= 1 && megabytes <= 256 },
  );
}

try {
  timeRefusal('A saved game', savedGame(), /do not lead/, 'replay');
  timeRefusal('A workshop', workshop(), /more moves and notes/, 'report', '--out', folder);
  timeRefusal('A town spreadsheet', spreadsheet(), /nine/, 'town');
} finally {
  rmSync(folder, { recursive: true });
}
