import * as v from 'valibot';
import { EDITION, fromEditionDocument, toEditionDocument } from '../../edition/edition-file.ts';
import type { Edition } from '../../edition/edition.ts';
import { philippines } from '../../edition/philippines.ts';
import { Problem } from '../../files/problem.ts';
import { freshId } from '../../platform/ids.ts';
import { createShelf, type ShelfRow } from '../../platform/shelf.ts';
import { askToKeepStorage } from '../../platform/storage.ts';

const summarySchema = v.object({ name: v.string() });

export type EditionRow = ShelfRow<v.InferOutput<typeof summarySchema>>;

export const editionShelf = createShelf({
  name: 'editions',
  maxBytes: EDITION.maxBytes,
  toDocument: toEditionDocument,
  fromDocument: fromEditionDocument,
  summarise: ({ name = '' }) => ({ name }),
  summarySchema,
});

export async function listEditions(): Promise<EditionRow[]> {
  const nameOf = ({ summary }: EditionRow): string => summary?.name ?? '';
  return (await editionShelf.list()).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

/** The empty id names the built-in edition. */
export async function loadEdition(id: string): Promise<Edition> {
  const edition = id === '' ? philippines : await editionShelf.load(id);
  if (!edition) throw new Problem('edition.missing');
  return edition;
}

/** Returns the id that it is stored under. */
export async function addEdition(edition: Edition): Promise<string> {
  void askToKeepStorage();
  const id = freshId();
  await editionShelf.save(id, edition);
  return id;
}
