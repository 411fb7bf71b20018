import * as v from 'valibot';
import { DIFFICULTIES } from '../../edition/difficulty.ts';
import { createSeed } from '../../edition/game-code.ts';
import { philippines } from '../../edition/philippines.ts';
import { MIN_ROLES } from '../../edition/printed.ts';
import type { Scenario } from '../../edition/scenario.ts';
import type { Source } from '../../files/json.ts';
import { clipped } from '../../files/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { freshId, freshRandom } from '../../platform/ids.ts';
import { createShelf, type ShelfRow } from '../../platform/shelf.ts';
import { askToKeepStorage } from '../../platform/storage.ts';
import {
  checkWorkshopFields,
  fromWorkshopDocument,
  readWorkshop,
  toWorkshopDocument,
  WORKSHOP,
} from '../../workshop/workshop-file.ts';
import { MAX_LINE_LENGTH, newWorkshop, withTableCount, type Workshop } from '../../workshop/workshop.ts';

const USUAL_TABLES = 4;

const summarySchema = v.object({
  title: v.string(),
  date: v.string(),
  place: v.string(),
  results: v.number(),
});

export type WorkshopRow = ShelfRow<v.InferOutput<typeof summarySchema>>;

export const workshopShelf = createShelf({
  name: 'workshops',
  format: WORKSHOP,
  missing: 'workshop.missing',
  toDocument: toWorkshopDocument,
  fromDocument: fromWorkshopDocument,
  checkEdit: checkWorkshopFields,
  summarise: ({ title, date, place, results }) => ({ title, date, place, results: results.length }),
  summarySchema,
});

/** The latest date first. */
export async function listWorkshops(): Promise<WorkshopRow[]> {
  const dateOf = ({ summary }: WorkshopRow): string => summary?.date ?? '';
  return (await workshopShelf.list()).sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
}

export const loadWorkshop = workshopShelf.open;

async function add(workshop: Workshop): Promise<string> {
  void askToKeepStorage();
  await workshopShelf.save(workshop.id, workshop, { revision: workshop.revision });
  return workshop.id;
}

function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .replace(/T.*/, '');
}

export function freshScenario(): Scenario {
  const code = {
    roles: MIN_ROLES,
    difficulty: DIFFICULTIES.standard,
    seed: createSeed(freshRandom),
  } as const;
  return { edition: philippines, town: null, code };
}

/** Returns the new workshop's id. It starts with a deal, so that it can be shared at once. */
export function createWorkshop(): Promise<string> {
  return add(
    withTableCount(newWorkshop(freshId(), { date: today(), scenario: freshScenario() }), USUAL_TABLES),
  );
}

export function markedAsCopy(workshop: Workshop, id: string, t: Translator): Workshop {
  const title = t('workshop.copy-title', { title: workshop.title || t('workshop.untitled') });
  return { ...workshop, id, title: clipped(title, MAX_LINE_LENGTH) };
}

/** Never overwrites: a workshop that is already on this device arrives as a copy. Returns its id. */
export async function importWorkshop(source: Source, t: Translator): Promise<string> {
  const workshop = readWorkshop(source);
  const taken = (await workshopShelf.loadText(workshop.id)) !== null;
  return add(taken ? markedAsCopy(workshop, freshId(), t) : workshop);
}
