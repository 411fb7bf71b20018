/** Storage that never fails its caller: what the database cannot take is held in memory, and reported. */

import { createStore } from 'zustand/vanilla';
import {
  deleteAllEntries,
  deleteEntry,
  listEntries,
  readBody,
  writeEntry,
  type Listed,
  type StoredEntry,
} from './database.ts';

type StorageTrouble = 'full' | 'unavailable';

export const storageHealth = createStore<{ trouble: StorageTrouble | null }>(() => ({ trouble: null }));

/** `shelf` and `id` are null when everything changed. */
export interface StorageChange {
  readonly shelf: string | null;
  readonly id: string | null;
  readonly inOtherTab: boolean;
}

const unsaved = new Map<string, { entry: StoredEntry; basedOn: number | undefined }>();
const listeners = new Set<(change: StorageChange) => void>();
const otherTabs =
  typeof BroadcastChannel === 'function' ? new BroadcastChannel('uncertain-waters-storage') : null;

otherTabs?.addEventListener('message', ({ data }: MessageEvent<StorageChange>) => {
  for (const listener of listeners) listener({ ...data, inOtherTab: true });
});

export function onStorageChange(listener: (change: StorageChange) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Closing the page would lose what is held only in memory, so the browser asks first. */
function askBeforeClosing(event: Event): void {
  if (unsaved.size > 0) event.preventDefault();
}

function announce(shelf: string | null, id: string | null): void {
  const change = { shelf, id, inOtherTab: false };
  otherTabs?.postMessage(change);
  for (const listener of listeners) listener(change);
}

function report(error: unknown): null {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  window.addEventListener('beforeunload', askBeforeClosing);
  storageHealth.setState({ trouble: full ? 'full' : 'unavailable' });
  return null;
}

function keyOf(shelf: string, id: string): string {
  return `${shelf}/${id}`;
}

export async function listStored(shelf: string): Promise<Listed[]> {
  const stored = (await listEntries(shelf).catch(report)) ?? [];
  const held = [...unsaved.values()].map(({ entry }) => entry).filter((entry) => entry.shelf === shelf);
  return [...stored.filter(({ id }) => !unsaved.has(keyOf(shelf, id))), ...held];
}

export async function readStored(shelf: string, id: string): Promise<string | null> {
  return unsaved.get(keyOf(shelf, id))?.entry.body ?? readBody(shelf, id).catch(report);
}

/** Once the database works again, it is given what it missed. */
async function saveWhatWasMissed(): Promise<void> {
  for (const [key, held] of unsaved) {
    const written = await writeEntry(held.entry, held.basedOn).catch(report);
    if (written && unsaved.get(key) === held) unsaved.delete(key);
  }
  if (unsaved.size === 0 && storageHealth.getState().trouble) storageHealth.setState({ trouble: null });
}

/** Returns false only for a stale write: one based on a revision that another tab has replaced. */
export async function writeStored(entry: StoredEntry, basedOn?: number): Promise<boolean> {
  const key = keyOf(entry.shelf, entry.id);
  const base = unsaved.has(key) ? unsaved.get(key)?.basedOn : basedOn;
  const written = await writeEntry(entry, base).catch(report);
  if (written === null) unsaved.set(key, { entry, basedOn: base });
  else unsaved.delete(key);
  if (written === false) return false;
  if (written) await saveWhatWasMissed();
  announce(entry.shelf, entry.id);
  return true;
}

export async function removeStored(shelf: string, id: string): Promise<void> {
  unsaved.delete(keyOf(shelf, id));
  if ((await deleteEntry(shelf, id).catch(report)) !== null) await saveWhatWasMissed();
  announce(shelf, id);
}

export async function eraseStored(): Promise<void> {
  unsaved.clear();
  await deleteAllEntries().catch(report);
  announce(null, null);
}

/** Asks the browser not to clear this site's storage when the device runs low. It may say no. */
export async function askToKeepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
