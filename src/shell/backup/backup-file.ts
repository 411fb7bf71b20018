import * as v from 'valibot';
import { headerOf, readDocument, type Format } from '../../kit/files/format.ts';
import { list, text, validate } from '../../kit/files/schema.ts';
import { byteLength, MEGABYTE } from '../../kit/files/text.ts';

const MAX_ITEMS = 20_000;

export const BACKUP: Format = {
  name: 'uncertain-waters-backup',
  version: 1,
  // A browser's longest string is 512 MB.
  maxBytes: 400 * MEGABYTE,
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

/** One file, or several where one would be past the limits. Each restores by itself. */
export function writeBackup({ settings, items }: Backup, maxBytes = BACKUP.maxBytes): Blob[] {
  const head = JSON.stringify({ ...headerOf(BACKUP), settings, items: [] }).slice(0, -2);
  const files: Blob[] = [];
  let part: string[] = [];
  let size = 0;
  function close(): void {
    files.push(new Blob([head, ...part.flatMap((json, at) => (at > 0 ? [',', json] : json)), ']}']));
    [part, size] = [[], 0];
  }
  for (const json of items.map((item) => JSON.stringify(item))) {
    const bytes = byteLength(json) + 1;
    if (part.length === MAX_ITEMS || (part.length > 0 && byteLength(head) + size + bytes + 2 > maxBytes))
      close();
    part.push(json);
    size += bytes;
  }
  close();
  return files;
}

export function readBackup(source: string): Backup {
  return validate(backupSchema, readDocument(BACKUP, source));
}
