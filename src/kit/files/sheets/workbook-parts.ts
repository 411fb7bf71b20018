/** Finds a workbook's visible sheets, and measures each before the library builds anything from it. */

import { unzipSync } from 'fflate';
import { Problem } from '../problem.ts';
import { MEGABYTE } from '../text.ts';
import { checkRowNumber, MAX_COLUMNS, type SheetLimits } from './sheet.ts';
import { unzipText } from './unzip.ts';

/** How many times larger than the file's limit its XML may be. */
const UNPACKED_ALLOWANCE = 4;
const MAX_SHEETS = 50;
/** Opening and closing tags, in all the parts that are read. A cell has about four. */
const MAX_TAGS = 400_000;
/** The library fills in every blank cell above and to the left of a value, in all the sheets. */
const MAX_GRID_CELLS = 3_000_000;

const BOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';
const COMMON_PARTS = /^(?:mimetype|xl\/(?:workbook\.bin|[^/]*\.xml|_rels\/workbook\.xml\.rels))$/;
const SHEET_TAG = /<(?:\w+:)?sheet\s[^<>]*>(?:<\/(?:\w+:)?sheet>)?/g;
const EMPTY_CELL = /<(?:\w+:)?c(?:\s[^<>]*)?(?:\/>|><\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row(?:\s[^<>]*)?(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(?:row|c)\s[^<>]*/g;
const ADDRESS = /[\s:]r\s*=\s*["']([^"']*)/g;
const BLANK_SHEET = '<worksheet><sheetData/></worksheet>';

export interface Tab {
  readonly xml: string;
  readonly unread?: Problem;
}

export function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];
}

export function tagsNamed(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, 'g')) ?? [];
}

export function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

/** Drops cells that only carry a colour or border, and keeps "#REF!" as text, which the library would blank. */
function valuesOnly(xml: string): string {
  return xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replaceAll(' t="e"', ' t="str"');
}

function tagCount(xml: string): number {
  let count = 0;
  for (let at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at + 1)) count++;
  return count;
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

function commonParts(bytes: Uint8Array, maxBytes: number): Map<string, string> {
  const parts = unzipText(bytes, (path) => COMMON_PARTS.test(path) && !path.includes('calcChain'), maxBytes);
  if (parts.get('mimetype')?.includes('spreadsheet')) throw new Problem('sheet.other-kind', { kind: '.ods' });
  if (parts.has('xl/workbook.bin')) throw new Problem('sheet.other-kind', { kind: '.xlsb' });
  if (parts.size === 0 || parts.has('mimetype')) throw new Problem('sheet.foreign');
  return parts;
}

/** Takes hidden sheets and chart tabs out of the workbook's list, and returns the paths of the rest in order. */
function keepVisibleSheets(parts: Map<string, string>): string[] {
  const book = parts.get(BOOK) ?? '';
  if (tagsNamed(book, 'sheet').length > MAX_SHEETS)
    throw new Problem('sheet.too-many-sheets', { limit: MAX_SHEETS });
  const links = new Map(
    tagsNamed(parts.get(LINKS) ?? '', 'Relationship').map((link) => [attribute(link, 'Id'), link]),
  );
  const paths: string[] = [];
  const listed = book.replace(SHEET_TAG, (tag) => {
    const link = links.get(attribute(tag, 'id')) ?? '';
    if (/hidden/i.test(attribute(tag, 'state') ?? '') || !attribute(link, 'Type')?.endsWith('/worksheet'))
      return '';
    paths.push(`xl/${attribute(link, 'Target')?.replace(/^\/xl\//, '')}`);
    return tag;
  });
  parts.set(BOOK, listed);
  return paths;
}

/** By the sizes that the zip states, the smallest first: the table is small, and a large tab must not crowd it out. */
function smallestWithin(bytes: Uint8Array, paths: readonly string[], maxBytes: number): string[] {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const sizeOf = (path: string): number => sizes.get(path) ?? 0;
  let total = 0;
  return [...paths]
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .filter((path) => (total += sizeOf(path)) <= maxBytes);
}

/** The parts to hand to the library, and the visible tabs in order. A tab past the limits is left blank. */
export function checkedParts(
  bytes: Uint8Array,
  limits: SheetLimits,
): { parts: Map<string, string>; tabs: Tab[] } {
  const maxBytes = limits.maxBytes * UNPACKED_ALLOWANCE;
  const parts = commonParts(bytes, maxBytes);
  const paths = keepVisibleSheets(parts);
  let [tags, cells] = [tagCount([...parts.values()].join('')), 0];
  if (tags > MAX_TAGS) throw new Problem('file.too-many-values', { limit: MAX_TAGS });

  const wanted = smallestWithin(bytes, paths, maxBytes);
  const unpacked = unzipText(bytes, (path) => wanted.includes(path), maxBytes);
  const tabs = new Map<string, Tab>();
  for (const path of wanted) {
    const xml = valuesOnly(unpacked.get(path) ?? '');
    try {
      const [moreTags, moreCells] = [tags + tagCount(xml), cells + gridCells(xml, limits)];
      if (moreTags > MAX_TAGS) throw new Problem('file.too-many-values', { limit: MAX_TAGS });
      if (moreCells > MAX_GRID_CELLS) throw new Problem('file.too-many-values', { limit: MAX_GRID_CELLS });
      [tags, cells] = [moreTags, moreCells];
      tabs.set(path, { xml });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      tabs.set(path, { xml: BLANK_SHEET, unread: error });
    }
  }
  const tooLarge = {
    xml: BLANK_SHEET,
    unread: new Problem('sheet.unpacks-too-large', { limit: maxBytes / MEGABYTE }),
  };
  for (const path of paths) parts.set(path, (tabs.get(path) ?? tooLarge).xml);
  return { parts, tabs: paths.map((path) => tabs.get(path) ?? tooLarge) };
}
