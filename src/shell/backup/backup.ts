import { reasonOf, Problem } from '../../kit/files/problem.ts';
import { quoted } from '../../kit/files/schema.ts';
import type { Message } from '../../kit/words/message.ts';
import type { Translator } from '../../kit/words/translator.ts';
import { readPreference } from '../../kit/browser/preferences.ts';
import { isHeld, listStored, readStored, removeStored } from '../../kit/browser/storage.ts';
import type { Restorer } from '../fronts.ts';
import { changeSettings, toSettings, useSettings } from '../settings/settings.ts';
import type { Backup, BackupItem } from './backup-file.ts';
import { allRestorers } from './restorers.ts';
import './words.ts';

export interface Restored {
  readonly added: number;
  readonly alreadyHere: number;
  /** Storage was full or blocked. */
  readonly notStored: number;

  readonly unreadable: readonly { readonly id: string; readonly reason: Message }[];
}

/** Everything on this device, damaged entries included. */
export async function gatherBackup(): Promise<Backup> {
  const items: BackupItem[] = [];
  for (const shelf of (await allRestorers()).keys()) {
    for (const { id } of await listStored(shelf)) {
      const text = await readStored(shelf, id);
      if (text !== null) items.push({ shelf, id, text });
    }
  }
  return { settings: useSettings.getState(), items };
}

type Fate = 'added' | 'alreadyHere' | 'notStored';

async function restoreItem(
  { shelf, id, text }: BackupItem,
  restore: Restorer | undefined,
  t: Translator,
): Promise<Fate> {
  if (!restore) throw new Problem('backup.unknown-shelf', { found: quoted(shelf) });
  const held = await readStored(shelf, id);
  if (held === text && !isHeld(shelf, id)) return 'alreadyHere';

  const adopted = await restore(id, text, t);
  if (!isHeld(shelf, adopted.id)) return adopted.added ? 'added' : 'alreadyHere';
  // What only memory holds would show in the lists, and be gone tomorrow.
  if (held === null || adopted.id !== id) await removeStored(shelf, adopted.id);
  return 'notStored';
}

async function isNewDevice(): Promise<boolean> {
  const shelves = await Promise.all([...(await allRestorers()).keys()].map(listStored));
  return readPreference('settings') === null && shelves.flat().length === 0;
}

/** Adds what the device lacks and replaces nothing. An item that cannot be read is named, and the rest load. */
export async function restoreBackup(
  { settings, items }: Backup,
  t: Translator,
  onProgress?: (done: number) => void,
): Promise<Restored> {
  const takesSettings = await isNewDevice();
  const restorers = await allRestorers();
  const counts = { added: 0, alreadyHere: 0, notStored: 0 };
  const unreadable: { id: string; reason: Message }[] = [];
  for (const [done, item] of items.entries()) {
    onProgress?.(done);
    try {
      counts[await restoreItem(item, restorers.get(item.shelf), t)]++;
    } catch (error) {
      unreadable.push({ id: `${item.shelf}/${item.id}`, reason: reasonOf(error) });
    }
  }
  if (takesSettings) changeSettings(toSettings(settings));
  return { ...counts, unreadable };
}
