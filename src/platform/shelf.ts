import * as v from 'valibot';
import { parseJson } from '../files/json.ts';
import type { Schema } from '../files/schema.ts';
import {
  listStored,
  onStorageChange,
  readStored,
  removeStored,
  writeStored,
  type StorageChange,
} from './storage.ts';

export interface ShelfSpec<Item, Summary> {
  readonly name: string;
  readonly maxBytes: number;
  /** The versioned JSON that is stored. */
  readonly toDocument: (item: Item) => unknown;
  /** Throws a problem for a document that cannot be read. */
  readonly fromDocument: (document: unknown) => Item;
  readonly summarise: (item: Item) => Summary;
  readonly summarySchema: Schema<Summary>;
}

/** `summary` is null where the entry is damaged. */
export interface ShelfRow<Summary> {
  readonly id: string;
  readonly summary: Summary | null;
}

/** All the stored things of one kind. */
export interface Shelf<Item, Summary> {
  readonly name: string;
  readonly list: () => Promise<ShelfRow<Summary>[]>;
  /** Null if there is none. Throws a problem if it is damaged. */
  readonly load: (id: string) => Promise<Item | null>;
  /** The stored text, readable or not. */
  readonly loadText: (id: string) => Promise<string | null>;
  readonly parse: (text: string) => Item;
  /** With `revisions`, a stale write is refused and false is returned. */
  readonly save: (
    id: string,
    item: Item,
    revisions?: { revision: number; basedOn?: number },
  ) => Promise<boolean>;
  readonly remove: (id: string) => Promise<void>;
  readonly subscribe: (listener: (change: StorageChange) => void) => () => void;
}

export function createShelf<Item, Summary>(spec: ShelfSpec<Item, Summary>): Shelf<Item, Summary> {
  const { name } = spec;
  const parse = (text: string): Item => spec.fromDocument(parseJson(text, spec.maxBytes));

  return {
    name,
    parse,
    async list() {
      return (await listStored(name)).map(({ id, summary }) => {
        const result = v.safeParse(spec.summarySchema, summary);
        return { id, summary: result.success ? result.output : null };
      });
    },
    async load(id) {
      const text = await readStored(name, id);
      return text === null ? null : parse(text);
    },
    loadText: (id) => readStored(name, id),
    save(id, item, revisions) {
      const body = JSON.stringify(spec.toDocument(item));
      const entry = {
        shelf: name,
        id,
        revision: revisions?.revision ?? 0,
        summary: spec.summarise(item),
        body,
      };
      return writeStored(entry, revisions?.basedOn);
    },
    remove: (id) => removeStored(name, id),
    subscribe: (listener) =>
      onStorageChange((change) => {
        if (change.shelf === name || change.shelf === null) listener(change);
      }),
  };
}
