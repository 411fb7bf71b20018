import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toSavedGame } from '../../src/record/saved-game.ts';
import { rowsOf, tableGame } from '../workshop/support.ts';
import { runCommand, scratchFolder } from './support/run-command.ts';

const WORKSHOP = 'tests/fixtures/formats/workshop-v1.json';
const transcript = (name) => `tests/fixtures/transcripts/${name}.json`;

function fileOf(value) {
  const path = join(scratchFolder(), 'file.json');
  writeFileSync(path, JSON.stringify(value));
  return path;
}

async function report(...argv) {
  const out = join(scratchFolder(), 'new', 'folder');
  const read = (name) => readFileSync(join(out, name), 'utf8');
  return {
    ...(await runCommand('report', ...argv, '--out', out)),
    out,
    read,
    games: () => rowsOf(read('games.csv')),
  };
}

test('transcripts give the four files, and one given twice counts once', async () => {
  const { status, out, games, stdout } = await report(
    ...['ending-green', 'ending-red', 'ending-green'].map(transcript),
  );
  expect(status).toBe(0);
  expect(readdirSync(out).sort()).toEqual(['games.csv', 'moves.csv', 'report.docx', 'report.html']);
  expect(games()).toMatchObject([{ outcome: 'green' }, { outcome: 'red', same_scenario: 'no' }]);
  expect(stdout).toContain('Already counted, as Table 1.');
});

test('an unreadable file is named, the rest are reported, and the status is 1', async () => {
  const { status, stderr, games } = await report(
    transcript('refused-move'),
    'absent.json',
    transcript('ending-green'),
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/refused-move\.json: .*\nabsent\.json: /);
  expect(games()).toHaveLength(1);
});

test('nothing is written when no file can be read', async () => {
  const { status, out } = await report('package.json');
  expect([status, existsSync(out)]).toEqual([1, false]);
});

test('games join a workshop file, wherever it stands among them', async () => {
  const { games } = await report(transcript('ending-green'), WORKSHOP, WORKSHOP);
  expect(games().map(({ table }) => table)).toEqual(['1', '1', '2', '3']);
});

test('a second workshop is refused by name', async () => {
  const other = fileOf({ ...JSON.parse(readFileSync(WORKSHOP, 'utf8')), id: 'other' });
  expect(await report(WORKSHOP, other)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${other}: This is a second workshop`),
  });
});

test('--names and --lang choose what the report says', async () => {
  const file = fileOf(toSavedGame(tableGame('a', { seats: { mayor: { name: 'Begoña' } } })));
  expect((await report(file)).read('report.html')).not.toContain('Begoña');
  expect((await report(file, '--names', '--lang', 'fil')).read('report.html')).toMatch(
    /Mga manlalaro.*Begoña/,
  );
});

test('--out is required, and must be a folder', async () => {
  expect(await runCommand('report', WORKSHOP)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--out'),
  });
  expect(await runCommand('report', WORKSHOP, '--out', fileOf(1))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a folder'),
  });
});
