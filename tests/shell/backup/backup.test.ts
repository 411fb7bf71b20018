// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { toSavedGame } from '../../../src/games/uncertain-waters/rules/index.ts';
import { inEnglish } from '../../../src/kit/words/translator.ts';
import { erasePreferences } from '../../../src/kit/browser/preferences.ts';
import { eraseStored, writeStored } from '../../../src/kit/browser/storage.ts';
import { BACKUP, readBackup, writeBackup } from '../../../src/shell/backup/backup-file.ts';
import { gatherBackup, restoreBackup } from '../../../src/shell/backup/backup.ts';
import { allRestorers } from '../../../src/shell/backup/restorers.ts';
import { gameShelf } from '../../../src/shell/saves/shelf.ts';
import { latestUnfinishedGame } from '../../../src/shell/saves/summary.ts';
import { changeSettings, useSettings } from '../../../src/shell/settings/settings.ts';
import { workshopShelf } from '../../../src/games/uncertain-waters/workshop/store/shelf.ts';
import { playOn, randomGame } from '../../support/games.ts';
import { expectReadOrRefused } from '../../support/mutations.ts';
import { fillStorage, savedGame, saveGame } from '../../support/storage.ts';

const FROZEN = readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8');

beforeEach(eraseStored);

test('the frozen version 1 backup restores whole, with something for every shelf of its time', async () => {
  const backup = readBackup(FROZEN);
  expect(await restoreBackup(backup, inEnglish)).toEqual({
    added: backup.items.length,
    alreadyHere: 0,
    notStored: 0,
    unreadable: [],
  });
  expect(new Set((await gatherBackup()).items.map(({ shelf }) => shelf))).toEqual(
    new Set(['editions', 'games', 'languages', 'towns', 'workshops']),
  );
});

test('every shelf in the product is backed up', async () => {
  const sources = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const shelves = sources.flatMap(
    (name) => readFileSync(`src/${name}`, 'utf8').match(/= create(Shelf|Rack)\b/g) ?? [],
  );
  expect(shelves).toHaveLength((await allRestorers()).size);
});

test('games and settings come back on an empty device', async () => {
  const game = randomGame({ name: 'Peñaranda ₱' });
  await saveGame(game);
  changeSettings({ textSize: 'large' });
  const file = await writeBackup(await gatherBackup())[0].text();
  await eraseStored();
  changeSettings({ textSize: 'normal' });
  erasePreferences();

  await restoreBackup(readBackup(file), inEnglish);
  expect(await savedGame(game.id)).toEqual(game);
  expect(useSettings.getState().textSize).toBe('large');
});

test('a device that is in use keeps its settings', async () => {
  changeSettings({ language: 'fil', textSize: 'largest' });
  await restoreBackup(
    readBackup(readFileSync('tests/fixtures/faults/backup-english-settings.json', 'utf8')),
    inEnglish,
  );
  expect(useSettings.getState()).toMatchObject({ language: 'fil', textSize: 'largest' });
});

test('an older state of a game that went on is not added again', async () => {
  const early = randomGame({ until: ({ turnsPlayed }) => turnsPlayed === 2 });
  await saveGame(early);
  const backup = await gatherBackup();
  await saveGame(playOn(early, { until: ({ turnsPlayed }) => turnsPlayed === 5 }));
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0, alreadyHere: 1 });
  expect(await gameShelf.list()).toMatchObject([{ summary: { turnsPlayed: 5 } }]);
});

test('a later state is kept beside the stored one, once, and is what Continue opens', async () => {
  const early = randomGame({ until: ({ turnsPlayed }) => turnsPlayed === 2 });
  await saveGame(playOn(early, { until: ({ turnsPlayed }) => turnsPlayed === 5 }));
  const backup = await gatherBackup();
  await saveGame(early);
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 1 });
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0 });
  expect((await latestUnfinishedGame()).summary.turnsPlayed).toBe(5);
});

test('what a full device could not store is not counted as added', async () => {
  await saveGame(randomGame());
  const backup = await gatherBackup();
  await eraseStored();
  const room = fillStorage();
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0, notStored: 1 });
  room();
  expect(await gameShelf.list()).toEqual([]);
});

test('a backup of 5,000 games and 200 workshops is one file that reads back', async () => {
  const text = JSON.stringify(toSavedGame(randomGame()));
  const items = Array.from({ length: 5200 }, (_, at) => ({
    shelf: 'games',
    id: `g${at}`,
    text: at < 200 ? text.repeat(8) : text,
  }));
  const files = writeBackup({ settings: {}, items });
  expect(files).toHaveLength(1);
  expect(readBackup(await files[0].text()).items).toHaveLength(5200);
});

test('a backup past the limit comes in parts that each restore', async () => {
  const { items } = readBackup(FROZEN);
  const parts = writeBackup({ settings: {}, items }, FROZEN.length * 0.9);
  expect(parts.length).toBeGreaterThan(1);
  expect(
    (await Promise.all(parts.map((part) => part.text()))).flatMap((part) => readBackup(part).items),
  ).toEqual(items);
});

test('a damaged entry is backed up, named on restoring, and stops no other', async () => {
  await writeStored({ shelf: 'games', id: 'broken', revision: 1, summary: null, body: '{"format":' });
  await saveGame(randomGame());
  const backup = await gatherBackup();
  await eraseStored();
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({
    added: 1,
    unreadable: [{ id: 'games/broken', reason: { key: 'file.cut-off' } }],
  });
});

test('a backup past its limits is refused by cause', () => {
  expect(() => readBackup(' '.repeat(BACKUP.maxBytes + 1))).toThrow('larger than the limit');
  expect(() => readBackup(`[${'0,'.repeat(200_000)}0]`)).toThrow('more than 200,000 values');
});

test('a mutated backup is read or refused', async () => {
  await expectReadOrRefused(FROZEN, readBackup, {
    use: (backup) => restoreBackup(backup, inEnglish),
    runs: 60,
  });
});

test('restoring again adds nothing, even after an edit has made the backup’s workshop a copy', async () => {
  const backup = readBackup(FROZEN);
  await restoreBackup(backup, inEnglish);
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0 });

  const [{ id }] = await workshopShelf.list();
  const workshop = await workshopShelf.open(id);
  await workshopShelf.save(id, { ...workshop, notes: 'Edited since' });
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 1 });
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0 });
  const titles = (await workshopShelf.list()).map(({ summary }) => summary.title);
  expect(titles.sort()).toEqual([workshop.title, `${workshop.title} (copy)`]);
});
