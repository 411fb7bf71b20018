import { Problem } from './problem.ts';

export const MEGABYTE = 1024 * 1024;

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new Problem('file.too-large', { limit: limit / MEGABYTE });
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Cuts text to a limit, but not through the middle of an emoji. */
export function clipped(text: string, limit: number): string {
  return text.length <= limit ? text : text.slice(0, limit).replace(/[\ud800-\udbff]$/, '');
}

function utf16Order(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return null;
}

/** Windows-1252's bytes 0x80 to 0x9F, which Node 20's decoder reads as Latin-1 controls. */
const WINDOWS_PUNCTUATION = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

const WINDOWS_1252 = Uint16Array.from(
  { length: 256 },
  (_, byte) => WINDOWS_PUNCTUATION.charCodeAt(byte - 0x80) || byte,
);
const SLICE_BYTES = 65_536;

function decodeWindows(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-16le');
  let text = '';
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    const codes = new Uint16Array(bytes.subarray(at, at + SLICE_BYTES));
    for (let index = 0; index < codes.length; index++) codes[index] = WINDOWS_1252[codes[index] ?? 0] ?? 0;
    text += decoder.decode(codes);
  }
  return text;
}

/** Reads text as Notepad and Excel save it: UTF-8 or UTF-16, marked or not, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = bytes.length > 1 ? utf16Order(bytes) : null;
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    // Streaming forgives a last character that was cut in half, so a cut-off file is reported as that.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    if (/[^\0-\x7f]/.test(text) || (bytes.at(-1) ?? 0) < 0x80) return text;
  } catch {
    // Not UTF-8.
  }
  return decodeWindows(bytes);
}
