// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { inEnglish } from '../../src/i18n/translator.ts';
import { eraseStored, writeStored } from '../../src/platform/storage.ts';
import { revised } from '../../src/record/game.ts';
import { BACKUP, readBackup, writeBackup } from '../../src/store/backup/backup-file.ts';
import { gatherBackup, restoreBackup } from '../../src/store/backup/backup.ts';
import { RESTORERS } from '../../src/store/backup/restorers.ts';
import { gameShelf, storeGame } from '../../src/store/games/shelf.ts';
import { changeSettings, useSettings } from '../../src/store/settings.ts';
import { workshopShelf } from '../../src/store/workshops/shelf.ts';
import { randomGame } from '../support/games.ts';
import { expectReadOrRefused } from '../support/mutations.ts';

const FROZEN = readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8');

beforeEach(eraseStored);

test('the frozen version 1 backup restores whole, with something for every shelf', async () => {
  const backup = readBackup(FROZEN);
  expect(await restoreBackup(backup, inEnglish)).toEqual({
    added: backup.items.length,
    alreadyHere: 0,
    unreadable: [],
  });
  expect(new Set((await gatherBackup()).items.map(({ shelf }) => shelf))).toEqual(new Set(RESTORERS.keys()));
});

test('every shelf in the product is backed up', () => {
  const sources = readdirSync('src/store', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const shelves = sources.flatMap(
    (name) => readFileSync(`src/store/${name}`, 'utf8').match(/= createShelf\b/g) ?? [],
  );
  expect(shelves).toHaveLength(RESTORERS.size);
});

test('games and settings come back on an empty device', async () => {
  const game = randomGame({ name: 'Peñaranda ₱' });
  await storeGame(game);
  changeSettings({ textSize: 'large' });
  const file = writeBackup(await gatherBackup());
  await eraseStored();
  changeSettings({ textSize: 'normal' });

  await restoreBackup(readBackup(file), inEnglish);
  expect(await gameShelf.load(game.id)).toEqual(game);
  expect(useSettings.getState().textSize).toBe('large');
});

test('restoring replaces nothing: a changed game stays, and the backup’s joins it', async () => {
  const game = randomGame({ name: 'Before' });
  await storeGame(game);
  const backup = await gatherBackup();
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({ added: 0, alreadyHere: 1 });

  await storeGame(revised(game, { name: 'After' }, 1));
  await restoreBackup(backup, inEnglish);
  expect((await gameShelf.load(game.id)).name).toBe('After');
  expect((await gameShelf.list()).map(({ summary }) => summary.name).sort()).toEqual(['After', 'Before']);
});

test('a damaged entry is backed up, named on restoring, and stops no other', async () => {
  await writeStored({ shelf: 'games', id: 'broken', revision: 1, summary: null, body: '{"format":' });
  await storeGame(randomGame());
  const backup = await gatherBackup();
  await eraseStored();
  expect(await restoreBackup(backup, inEnglish)).toMatchObject({
    added: 1,
    unreadable: [{ id: 'games/broken', reason: { key: 'file.cut-off' } }],
  });
});

test('a backup past its limits is refused by cause', () => {
  expect(() => readBackup(new Uint8Array(BACKUP.maxBytes + 1))).toThrow('larger than the limit');
  expect(() => readBackup(`[${'0,'.repeat(100_000)}0]`)).toThrow('more than 50,000 values');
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
