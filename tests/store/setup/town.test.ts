import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { philippines } from '../../../src/edition/philippines.ts';
import { SCENARIO } from '../../workshop/support.ts';
import { emptyTown } from '../../../src/edition/towns/edits.ts';
import { readyTown } from '../../../src/edition/towns/ready-towns.ts';
import { inEnglish as t } from '../../../src/i18n/translator.ts';
import { useSetupDraft } from '../../../src/store/setup/draft.ts';
import { adoptScenario } from '../../../src/store/setup/scenario.ts';
import { chooseTown, refreshTown, townStopsPlay } from '../../../src/store/setup/town.ts';
import { addTown, townShelf } from '../../../src/store/towns/shelf.ts';

const town = readyTown('coast', 4, t);

async function refreshed() {
  await refreshTown(t);
  return useSetupDraft.getState().town;
}

test('setup follows its town’s edits, and deals at random once the town is deleted', async () => {
  const id = await addTown({ town, roles: 4 });
  await chooseTown(id, t);
  await townShelf.save(id, { town: { ...town, name: 'Renamed' }, roles: 4 });
  expect((await refreshed()).name).toBe('Renamed');
  await townShelf.remove(id);
  expect(await refreshed()).toBeNull();
});

test('a town that came with a scenario is left as it is', async () => {
  await chooseTown('delta', t);
  adoptScenario({ ...SCENARIO, town });
  expect(await refreshed()).toBe(town);
});

test('a house rule can be started, but an empty town cannot', () => {
  const draft = useSetupDraft.getState();
  expect(townStopsPlay({ ...draft, town: readyTown('coast', 7, t) })).toBe(false);
  expect(townStopsPlay({ ...draft, town: emptyTown(philippines, '') })).toBe(true);
});
