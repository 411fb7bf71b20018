import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, scratchFolder } from './support/run-command.ts';

const SAMPLE = 'tests/fixtures/town.csv';

function fileWith(text) {
  const file = join(scratchFolder(), 'town.csv');
  writeFileSync(file, text);
  return file;
}

test('--json prints the type, name and tokens of the built spaces only', async () => {
  const { status, stdout } = await runCommand('town', SAMPLE, '--json');
  const { spaces } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(spaces[1]).toEqual({ type: 'residential', name: 'Purok Baybay', tokens: 2 });
  expect(Object.keys(spaces)).toHaveLength(15);
});

test('the plain report lists the places and says that the town follows the printed table', async () => {
  const { stdout } = await runCommand('town', SAMPLE);
  expect(stdout).toMatch(/ 3 +Poblacion +4 tokens +Zone 3 · Coast +Plaza Santo Niño/);
  expect(stdout).toContain('15 locations, 56 tokens\nFollows the printed rules for 4 or 5 roles.');
});

test('a house rule is no fault, and a notice goes to standard error', async () => {
  const result = await runCommand('town', fileWith('Space,Location,Tokens,Owner\n1,Farm,3,Ana'));
  expect(result).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('House rule: A small town'),
    stderr: expect.stringContaining('Owner'),
  });
});

test('each fault gets a line with its row, and the exit status is 1', async () => {
  const file = fileWith('Space,Location,Tokens\n1,Farm,9\n1,Mall,2');
  const { status, stdout, stderr } = await runCommand('town', file, '--json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/Row 2: The tokens.*\n.*Row 3: "Mall"/);
});
