import type { Source } from '../decode.ts';
import { Problem } from '../problem.ts';
import { checkSize } from '../text.ts';
import { readDelimited } from './delimited.ts';
import { whyNoTable, withinCellLimit, type Sheet, type SheetLimits } from './sheet.ts';
import { readXlsx } from './xlsx.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Excel 97's container, which also wraps an xlsx that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const FOREIGN_TEXT = /^\s*(?:%PDF-|\{\\rtf|\{\s*"|\[\s*\{|<[?!]?(?:xml|doctype|html|table|svg)\b)/i;
// oxlint-disable-next-line no-control-regex -- these mark a file that is not text
const BINARY = /[\0-\x08\x0e-\x19]/;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function readText(text: string, limits: SheetLimits): Sheet[] {
  if (FOREIGN_TEXT.test(text) || BINARY.test(text)) throw new Problem('sheet.foreign');
  return [{ name: '', rows: withinCellLimit(readDelimited(text, limits)) }];
}

async function readAny(source: Source, limits: SheetLimits): Promise<Sheet[]> {
  if (typeof source === 'string') return readText(source, limits);
  if (startsWith(source, ZIP)) return readXlsx(source, limits);
  if (startsWith(source, COMPOUND_FILE)) throw new Problem('sheet.old-or-locked');
  return readText((await import('../decode.ts')).decodeText(source), limits);
}

/**
 * Reads CSV, TSV, xlsx or pasted cells, told apart by their content. Returns the sheets that have something
 * in them, at least one, or throws a `Problem`. Screens should load this module on demand.
 */
export async function readSheets(source: Source, limits: SheetLimits): Promise<Sheet[]> {
  checkSize(source.length, limits.maxBytes);
  const sheets = (await readAny(source, limits)).filter(({ rows, unread }) => rows.length > 0 || unread);
  if (sheets.length === 0) throw new Problem('file.empty');
  if (sheets.every(({ unread }) => unread)) throw whyNoTable(sheets, new Problem('file.empty'));
  return sheets;
}
