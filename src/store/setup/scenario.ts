/** The setup's edition, and the scenario that its choices add up to. */

import type { Edition } from '../../edition/edition.ts';
import { philippines } from '../../edition/philippines.ts';
import type { Scenario } from '../../edition/scenario.ts';
import { reasonOf } from '../../files/problem.ts';
import { goTo } from '../../platform/address.ts';
import { loadEdition } from '../editions/shelf.ts';
import { notify } from '../notices.ts';
import { adoptCode, changeDraft, codeOf, useSetupDraft, type SetupDraft } from './draft.ts';

/** Where each edition is stored. One that came with a scenario has no entry. */
const sources = new WeakMap<Edition, string>([[philippines, '']]);

/** Empty for the built-in edition, and undefined for one that came with a scenario. */
export function chosenEditionId({ edition }: SetupDraft): string | undefined {
  return sources.get(edition);
}

export async function chooseEdition(id: string): Promise<void> {
  const edition = await loadEdition(id);
  sources.set(edition, id);
  changeDraft({ edition });
}

/** Takes up an edit. A deleted edition gives way to the built-in one. */
export async function refreshEdition(): Promise<void> {
  const id = chosenEditionId(useSetupDraft.getState());
  if (!id) return;
  await chooseEdition(id).catch((error: unknown) => {
    notify(reasonOf(error));
    changeDraft({ edition: philippines });
  });
}

export async function playEdition(id: string): Promise<void> {
  await chooseEdition(id);
  goTo('/new');
}

export function draftedScenario(draft: SetupDraft): Scenario {
  return { edition: draft.edition, town: draft.town, code: codeOf(draft) };
}

export function adoptScenario({ edition, town, code }: Scenario): void {
  changeDraft({ edition, town, starts: {} });
  adoptCode(code);
}

/** Goes to setup, where only the roles and names are left to choose. */
export function playScenario(scenario: Scenario): void {
  adoptScenario(scenario);
  goTo('/new');
}
