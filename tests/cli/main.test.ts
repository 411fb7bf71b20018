import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_SAVE_BYTES } from '../../src/shell/saves/model/save-file.ts';
import { builtCommand } from './support/built-command.ts';

const built = builtCommand();
const TRANSCRIPT = 'tests/fixtures/transcripts/uncertain-waters/ending-green.json';
/** Their output is several times what a pipe holds. */
const MANY = Array(300).fill(TRANSCRIPT);

function start(...argv) {
  const child = spawn(process.execPath, [built.path, ...argv]);
  onTestFinished(() => void child.kill());
  return child;
}

async function finish(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, status };
}

test('piped output is whole, even when the exit status is 1', async () => {
  const { stdout, status } = await finish(start('replay', '--json', 'absent.json', ...MANY));
  const outcomes = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).outcome);
  expect(outcomes).toEqual([undefined, ...MANY.map(() => 'green')]);
  expect(status).toBe(1);
});

test('a reader that closes the pipe ends the command quietly', async () => {
  const child = start('replay', ...MANY);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each([
  ['is played', () => readFileSync(TRANSCRIPT), { outcome: 'green' }],
  [
    'has the size limit of a file',
    () => ' '.repeat(MAX_SAVE_BYTES + 1),
    { error: expect.stringContaining('larger') },
  ],
])('standard input %s', async (_rule, input, report) => {
  const child = start('replay', '-', '--json');
  child.stdin.end(input());
  expect(JSON.parse((await finish(child)).stdout)).toMatchObject({ file: '-', ...report });
});

test('with no command the site is served, to this computer only', async () => {
  writeFileSync(join(built.site, 'index.html'), 'the game');
  const announcement = String(await once(start('--port', '0').stdout, 'data'));
  expect(announcement).toContain('Only this computer can open it.');
  const response = await fetch(/http:\S+/.exec(announcement)[0]);
  expect(await response.text()).toBe('the game');
});
