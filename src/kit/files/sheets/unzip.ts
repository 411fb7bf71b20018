import { Unzip, UnzipInflate } from 'fflate';
import { Problem } from '../problem.ts';
import { MEGABYTE } from '../text.ts';

/** Deflate packs about 1,000 to 1 at most, so one slice can overshoot the limit by 4 MB. */
const SLICE_BYTES = 4096;
const MAX_ENTRIES = 1000;

/** A zip's text files by path. It counts the bytes that really come out, since a zip can lie about its sizes. */
export function unzipText(
  bytes: Uint8Array,
  isWanted: (path: string) => boolean,
  maxBytes: number,
): Map<string, string> {
  const files = new Map<string, string>();
  let entries = 0;
  let unpacked = 0;

  const zip = new Unzip((entry) => {
    if (++entries > MAX_ENTRIES) throw new Problem('sheet.too-many-parts', { limit: MAX_ENTRIES });
    if (!isWanted(entry.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    entry.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > maxBytes) throw new Problem('sheet.unpacks-too-large', { limit: maxBytes / MEGABYTE });
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) files.set(entry.name, text);
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    zip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return files;
}
