import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../src/games/uncertain-waters/rules/record/game.ts';
import { readGame } from '../../src/games/uncertain-waters/file-readers.ts';
import { resultOf } from '../../src/games/uncertain-waters/rules/record/result.ts';
import { toSavedGame } from '../../src/shell/saves/model/saved-game.ts';
import { toTranscript } from '../../src/games/uncertain-waters/rules/record/write-transcript.ts';

const folder = 'tests/fixtures/transcripts';
const stamp = { id: 'example', time: 0 };
const playable = readdirSync(folder)
  .filter((name) => name.endsWith('.expected.json') && !name.startsWith('refused'))
  .map((name) => name.replace('.expected.json', ''));

const open = (name) => readGame(readFileSync(`${folder}/${name}.json`), stamp);
const json = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));

describe.each(playable)('the example transcript %s', (name) => {
  test('gives its expected result', () => {
    expect(resultOf(stateOf(open(name)))).toEqual(json(`${name}.expected`));
  });

  test('is written back as it was read', () => {
    expect(toTranscript(open(name))).toEqual(json(name));
  });

  test('is the same game after it is saved and opened', () => {
    const game = open(name);
    expect(readGame(JSON.stringify(toSavedGame(game)), stamp)).toEqual(game);
  });
});

test('a refused move is reported by its index', () => {
  expect(() => open('refused-move')).toThrow(expect.objectContaining(json('refused-move.expected')));
});
