import * as v from 'valibot';
import type { Format } from '../files/format.ts';
import { parseJson, surveyJson } from '../files/json.ts';
import { Problem } from '../files/problem.ts';
import type { Schema } from '../files/schema.ts';
import { byteLength, checkSize } from '../files/text.ts';
import type { MessageKey } from '../words/message.ts';
import { freshId } from './ids.ts';
import {
  askToKeepStorage,
  listStored,
  onStorageChange,
  readStored,
  removeStored,
  writeStored,
  type StorageChange,
  type WriteTerms,
} from './storage.ts';

interface ShelfSpec<Item, Summary> {
  readonly name: string;
  readonly format: Format;
  /** What to say when nothing is stored under an id. */
  readonly missing: MessageKey;
  /** The versioned JSON that is stored. */
  readonly toDocument: (item: Item) => unknown;
  /** Throws a problem for a document that cannot be read. */
  readonly fromDocument: (document: unknown) => Item;
  /** A quicker `fromDocument`, for edits to a kind that is slow to read back whole. */
  readonly checkEdit?: (document: unknown) => void;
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
  /** As `load`, but a missing one is a problem too. */
  readonly open: (id: string) => Promise<Item>;
  /** The stored text, readable or not. */
  readonly loadText: (id: string) => Promise<string | null>;
  readonly parse: (text: string) => Item;
  /**
   * Throws a problem, and writes nothing, for an item that would not open again. With `revisions`, a stale
   * write is refused and false is returned.
   */
  readonly save: (
    id: string,
    item: Item,
    revisions?: WriteTerms & { readonly revision: number },
  ) => Promise<boolean>;
  /** Saves a new item, and returns its id. */
  readonly add: (item: Item) => Promise<string>;
  readonly remove: (id: string) => Promise<void>;
  readonly subscribe: (listener: (change: StorageChange) => void) => () => void;
  readonly subscribeToOtherTabs: (listener: () => void) => () => void;
}

export function createShelf<Item, Summary>(spec: ShelfSpec<Item, Summary>): Shelf<Item, Summary> {
  const { name } = spec;
  const { maxBytes, maxValues } = spec.format;
  const parse = (text: string): Item => spec.fromDocument(parseJson(text, maxBytes, maxValues));

  function readableText(item: Item, isEdit: boolean): string {
    const document = spec.toDocument(item);
    const text = JSON.stringify(document);
    checkSize(byteLength(text), maxBytes);
    if (isEdit && spec.checkEdit) {
      surveyJson(text, maxBytes, maxValues);
      spec.checkEdit(document);
    } else parse(text);
    return text;
  }

  const shelf: Shelf<Item, Summary> = {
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
    async open(id) {
      const item = await shelf.load(id);
      if (item === null) throw new Problem(spec.missing);
      return item;
    },
    loadText: (id) => readStored(name, id),
    async save(id, item, { revision, ...terms } = { revision: 0 }) {
      const body = readableText(item, terms.basedOn !== undefined);
      return writeStored({ shelf: name, id, revision, summary: spec.summarise(item), body }, terms);
    },
    async add(item) {
      void askToKeepStorage();
      const id = freshId();
      await shelf.save(id, item);
      return id;
    },
    remove: (id) => removeStored(name, id),
    subscribe: (listener) =>
      onStorageChange((change) => {
        if (change.shelf === name || change.shelf === null) listener(change);
      }),
    subscribeToOtherTabs: (listener) => shelf.subscribe(({ inOtherTab }) => inOtherTab && listener()),
  };
  return shelf;
}

/** Where something from a file now is, and whether the device lacked it before. */
export interface Adopted {
  readonly id: string;
  readonly added: boolean;
}
