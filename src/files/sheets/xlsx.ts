import { strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Problem } from '../problem.ts';
import { addRow, checkRowNumber, MAX_COLUMNS, type Row, type Sheet, type SheetLimits } from './sheet.ts';
import { unzipText } from './unzip.ts';

/** How many times larger than the file's limit its XML may be. */
const UNPACKED_ALLOWANCE = 4;
const MAX_SHEETS = 50;
/** Opening and closing tags, in all the parts. A cell has about four. */
const MAX_TAGS = 400_000;
/** The library fills in every blank cell above and to the left of a value, in all the sheets. */
const MAX_GRID_CELLS = 3_000_000;
/** A double holds 15 digits. Past them lies the noise of formulas, as in 3.0000000000000004. */
const EXACT_DIGITS = 15;

const EMPTY_CELL = /<(?:\w+:)?c(?:\s[^<>]*)?(?:\/>|><\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row(?:\s[^<>]*)?(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(?:row|c)\s[^<>]*/g;
const ADDRESS = /[\s:]r\s*=\s*["']([^"']*)/g;

/** Drops cells that only carry a colour or border, and keeps "#REF!" as text, which the library would blank. */
function valuesOnly(xml: string): string {
  return xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replaceAll(' t="e"', ' t="str"');
}

function tagCount(xml: string): number {
  let count = 0;
  for (let at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at + 1)) count++;
  return count;
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

function gridCells(xml: string, limits: SheetLimits): number {
  let rows = 0;
  let columns = 0;
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    for (const [, address = ''] of tag.matchAll(ADDRESS)) {
      const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      if (!digits) throw new Problem('sheet.damaged');
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, columnNumber(letters));
    }
    checkRowNumber(rows, limits);
    if (columns > MAX_COLUMNS) throw new Problem('sheet.too-many-columns', { limit: MAX_COLUMNS });
  }
  return rows * columns;
}

/** The workbook packed again, with only what has been measured and found within the limits. */
function checkedWorkbook(bytes: Uint8Array, limits: SheetLimits): ArrayBuffer {
  const isWanted = (path: string): boolean =>
    /^(?:mimetype|xl\/workbook\.bin|xl\/.*\.(?:xml|rels))$/.test(path);
  const parts = unzipText(bytes, isWanted, limits.maxBytes * UNPACKED_ALLOWANCE);
  if (parts.get('mimetype')?.includes('spreadsheet')) throw new Problem('sheet.other-kind', { kind: '.ods' });
  if (parts.has('xl/workbook.bin')) throw new Problem('sheet.other-kind', { kind: '.xlsb' });
  if (parts.size === 0 || parts.has('mimetype')) throw new Problem('sheet.foreign');

  const checked: Record<string, Uint8Array> = {};
  let cells = 0;
  let tags = 0;
  for (const [path, xml] of parts) {
    const values = valuesOnly(xml);
    tags += tagCount(values);
    if (tags > MAX_TAGS) throw new Problem('file.too-many-values', { limit: MAX_TAGS });
    if (values.includes('sheetData')) cells += gridCells(values, limits);
    checked[path] = strToU8(values);
  }
  const sheets = parts.get('xl/workbook.xml')?.match(/<(?:\w+:)?sheet\s/g) ?? [];
  if (sheets.length > MAX_SHEETS) throw new Problem('sheet.too-many-sheets', { limit: MAX_SHEETS });
  if (cells > MAX_GRID_CELLS) throw new Problem('file.too-many-values', { limit: MAX_GRID_CELLS });
  return zipSync(checked, { level: 0 }).slice().buffer;
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(Number(value.toPrecision(EXACT_DIGITS)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // oxlint-disable-next-line no-restricted-globals -- the library hands over dates, and no clock is read
  return value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '#VALUE!') : '';
}

export async function readXlsx(bytes: Uint8Array, limits: SheetLimits): Promise<Sheet[]> {
  try {
    const workbook = await readWorkbook(checkedWorkbook(bytes, limits), { trim: false });
    return workbook.map(({ sheet: name, data }) => {
      const rows: Row[] = [];
      data.forEach((values, index) => addRow(rows, { number: index + 1, cells: values.map(textOf) }, limits));
      return { name, rows };
    });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('sheet.damaged');
  }
}
