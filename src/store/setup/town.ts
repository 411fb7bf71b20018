/** Keeps the setup's town in step with the ready or stored town that it was chosen from. */

import type { RoleCount } from '../../edition/printed.ts';
import type { Town } from '../../edition/towns/town.ts';
import { verdictOf } from '../../edition/towns/checks.ts';
import { reasonOf } from '../../files/problem.ts';
import type { Translator } from '../../i18n/translator.ts';
import { goTo } from '../../platform/address.ts';
import { notify } from '../notices.ts';
import { changeDraft, codeOf, setRoleCount, useSetupDraft, type SetupDraft } from './draft.ts';
import { loadTown } from '../towns/shelf.ts';

/** A town that came from elsewhere, as with a scenario, has no entry. */
const sources = new WeakMap<Town, string>();

/** Empty for a town dealt at random, and undefined for one that came from elsewhere. */
export function chosenTownId({ town }: SetupDraft): string | undefined {
  return town ? sources.get(town) : '';
}

export function townStopsPlay(draft: SetupDraft): boolean {
  return draft.town !== null && verdictOf(draft.town, codeOf(draft).roles) === 'stops-play';
}

async function loadForSetup(id: string, t: Translator): Promise<Town | null> {
  if (id === '') return null;
  const town = await loadTown(id, codeOf(useSetupDraft.getState()).roles, t);
  sources.set(town, id);
  return town;
}

export async function chooseTown(id: string, t: Translator): Promise<void> {
  changeDraft({ town: await loadForSetup(id, t), starts: {} });
}

/** Takes up an edit, or a ready town's size for another number of roles. A deleted town gives way to a random one. */
export async function refreshTown(t: Translator): Promise<void> {
  const id = chosenTownId(useSetupDraft.getState());
  if (!id) return;
  const town = await loadForSetup(id, t).catch((error: unknown) => {
    notify(reasonOf(error));
    return null;
  });
  if (chosenTownId(useSetupDraft.getState()) === id) changeDraft({ town });
}

/** Goes to setup with a town, and with the number of roles that it was built for. */
export async function playTown(id: string, t: Translator, roles?: RoleCount): Promise<void> {
  changeDraft({ sharedCode: null });
  if (roles) setRoleCount(roles);
  await chooseTown(id, t);
  goTo('/new');
}
