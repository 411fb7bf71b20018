import * as v from 'valibot';
import { headerOf, readDocument, type Format } from '../../files/format.ts';
import type { Source } from '../../files/json.ts';
import { list, text, validate } from '../../files/schema.ts';
import { MEGABYTE } from '../../files/text.ts';

const MAX_ITEMS = 5000;

export const BACKUP: Format = {
  name: 'uncertain-waters-backup',
  version: 1,
  maxBytes: 20 * MEGABYTE,
  maxValues: 10 * MAX_ITEMS,
};

/** Each item is the text of a file in its own format, so one that is damaged spoils no other. */
export interface BackupItem {
  readonly shelf: string;
  readonly id: string;
  readonly text: string;
}

export interface Backup {
  readonly settings: unknown;
  readonly items: readonly BackupItem[];
}

const backupSchema = v.object({
  settings: v.unknown(),
  items: list(
    v.object({ shelf: text(40), id: v.pipe(text(80), v.regex(/^[\w-]+$/)), text: v.string() }),
    0,
    MAX_ITEMS,
  ),
});

export function writeBackup(backup: Backup): string {
  return JSON.stringify({ ...headerOf(BACKUP), ...backup });
}

export function readBackup(source: Source): Backup {
  return validate(backupSchema, readDocument(BACKUP, source));
}

/** Whether a backup this large could be read back. */
export function fitsLimits(backup: Backup, bytes: number): boolean {
  return backup.items.length <= MAX_ITEMS && bytes <= BACKUP.maxBytes;
}
