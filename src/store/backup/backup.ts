import { reasonOf, Problem } from '../../files/problem.ts';
import { quoted } from '../../files/schema.ts';
import type { Message } from '../../i18n/message.ts';
import type { Translator } from '../../i18n/translator.ts';
import { listStored, readStored } from '../../platform/storage.ts';
import { changeSettings, toSettings, useSettings } from '../settings.ts';
import type { Backup, BackupItem } from './backup-file.ts';
import { RESTORERS, type Fate } from './restorers.ts';

export interface Restored {
  readonly added: number;
  readonly alreadyHere: number;
  readonly unreadable: readonly { readonly id: string; readonly reason: Message }[];
}

/** Everything on this device, damaged entries included. */
export async function gatherBackup(): Promise<Backup> {
  const items: BackupItem[] = [];
  for (const shelf of RESTORERS.keys()) {
    for (const { id } of await listStored(shelf)) {
      const text = await readStored(shelf, id);
      if (text !== null) items.push({ shelf, id, text });
    }
  }
  return { settings: useSettings.getState(), items };
}

async function restoreItem({ shelf, id, text }: BackupItem, t: Translator): Promise<Fate> {
  const restore = RESTORERS.get(shelf);
  if (!restore) throw new Problem('backup.unknown-shelf', { found: quoted(shelf) });
  if ((await readStored(shelf, id)) === text) return 'alreadyHere';
  return restore(id, text, t);
}

/** Adds what the device lacks and replaces nothing. An item that cannot be read is named, and the rest load. */
export async function restoreBackup({ settings, items }: Backup, t: Translator): Promise<Restored> {
  const counts = { added: 0, alreadyHere: 0 };
  const unreadable: { id: string; reason: Message }[] = [];
  for (const item of items) {
    try {
      counts[await restoreItem(item, t)]++;
    } catch (error) {
      unreadable.push({ id: `${item.shelf}/${item.id}`, reason: reasonOf(error) });
    }
  }
  changeSettings(toSettings(settings));
  return { ...counts, unreadable };
}
