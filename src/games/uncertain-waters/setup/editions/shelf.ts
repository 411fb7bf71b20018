import * as v from 'valibot';
import { EDITION, fromEditionDocument, toEditionDocument } from '../../rules/edition/edition-file.ts';
import type { Edition } from '../../rules/edition/edition.ts';
import { philippines } from '../../rules/edition/philippines.ts';
import { createShelf, type ShelfRow } from '../../../../kit/browser/shelf.ts';

const summarySchema = v.object({ name: v.string() });

export type EditionRow = ShelfRow<v.InferOutput<typeof summarySchema>>;

export const editionShelf = createShelf({
  name: 'editions',
  format: EDITION,
  missing: 'edition.missing',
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
  return id === '' ? philippines : editionShelf.open(id);
}

export const addEdition = editionShelf.add;
