import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** One stored thing. Its body is JSON text, so that even a damaged one can be exported. */
export interface StoredEntry {
  readonly shelf: string;
  readonly id: string;
  readonly revision: number;
  /** What a list shows, kept apart so that listing reads no bodies. */
  readonly summary: unknown;
  readonly body: string;
}

export interface Listed {
  readonly id: string;
  readonly summary: unknown;
}

interface Schema extends DBSchema {
  bodies: { key: [string, string]; value: string };
  summaries: { key: [string, string]; value: { revision: number; summary: unknown } | undefined };
}

const STORES = ['bodies', 'summaries'] as const;
/** Some browsers neither open nor refuse a blocked database. */
const PATIENCE_MS = 8000;

let connection: Promise<IDBPDatabase<Schema>> | null = null;

function disconnect(): void {
  void connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = null;
}

async function open(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>('uncertain-waters', 1, {
    upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
    blocking: disconnect,
    terminated: disconnect,
  });
  const givingUp = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error('The database did not open')), PATIENCE_MS);
  });
  return Promise.race([opening, givingUp]);
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= open();
  try {
    return await connection;
  } catch (error) {
    connection = null;
    throw error;
  }
}

export async function listEntries(shelf: string): Promise<Listed[]> {
  const range = IDBKeyRange.bound([shelf], [shelf, []]);
  const { store } = (await connect()).transaction('summaries');
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map(([, id], index) => ({ id, summary: values[index]?.summary }));
}

export async function readBody(shelf: string, id: string): Promise<string | null> {
  const body: unknown = await (await connect()).get('bodies', [shelf, id]);
  if (body === undefined) return null;
  return typeof body === 'string' ? body : JSON.stringify(body);
}

/**
 * One transaction writes the body and its summary, so a crash leaves both old or both new.
 * Returns false, writing nothing, if `basedOn` is given and the stored revision is another.
 */
export async function writeEntry(
  { shelf, id, revision, summary, body }: StoredEntry,
  basedOn?: number,
): Promise<boolean> {
  const transaction = (await connect()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const summaries = transaction.objectStore('summaries');
  async function write(): Promise<boolean> {
    const stored = basedOn === undefined ? undefined : (await summaries.get([shelf, id]))?.revision;
    if (stored !== undefined && stored !== basedOn) return false;
    await transaction.objectStore('bodies').put(body, [shelf, id]);
    await summaries.put({ revision, summary }, [shelf, id]);
    return true;
  }
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export async function deleteEntry(shelf: string, id: string): Promise<void> {
  const transaction = (await connect()).transaction(STORES, 'readwrite');
  await Promise.all([
    ...STORES.map((name) => transaction.objectStore(name).delete([shelf, id])),
    transaction.done,
  ]);
}

export async function deleteAllEntries(): Promise<void> {
  const transaction = (await connect()).transaction(STORES, 'readwrite');
  await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
}
