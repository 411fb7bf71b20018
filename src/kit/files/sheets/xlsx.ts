import { strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Problem } from '../problem.ts';
import { addRow, withinCellLimit, type Row, type Sheet, type SheetLimits } from './sheet.ts';
import { attribute, checkedParts, columnNumber, tagsNamed, type Tab } from './workbook-parts.ts';

/** A double holds 15 digits. Past them lies the noise of formulas, as in 3.0000000000000004. */
const EXACT_DIGITS = 15;
const MAX_MERGED_CELLS = 50_000;

function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(Number(value.toPrecision(EXACT_DIGITS)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // oxlint-disable-next-line no-restricted-globals -- the library hands over dates, and no clock is read
  return value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '#VALUE!') : '';
}

/** A merged cell holds its value in its first row only, and means it for every row that it covers. */
function fillMergedCells(grid: string[][], xml: string): void {
  let budget = MAX_MERGED_CELLS;
  for (const tag of tagsNamed(xml, 'mergeCell')) {
    const [, letters = '', first, last] =
      /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref') ?? '') ?? [];
    const column = columnNumber(letters) - 1;
    const value = grid[Number(first) - 1]?.[column];
    for (const cells of value ? grid.slice(Number(first), Number(last)) : []) {
      if (--budget < 0) throw new Problem('file.too-many-values', { limit: MAX_MERGED_CELLS });
      if (cells.some(Boolean)) cells[column] = value ?? '';
    }
  }
}

function sheetOf(name: string, grid: string[][], { xml, unread }: Tab, limits: SheetLimits): Sheet {
  if (unread) return { name, rows: [], unread };
  const rows: Row[] = [];
  try {
    fillMergedCells(grid, xml);
    grid.forEach((cells, index) => addRow(rows, { number: index + 1, cells }, limits));
    withinCellLimit(rows);
  } catch (error) {
    if (error instanceof Problem) return { name, rows: [], unread: error };
    throw error;
  }
  const hiddenRows = tagsNamed(xml, 'row')
    .filter((tag) => /^(?:1|true)$/.test(attribute(tag, 'hidden') ?? ''))
    .map((tag) => Number(attribute(tag, 'r')));
  return { name, rows, ...(hiddenRows.length > 0 && { hiddenRows }) };
}

export async function readXlsx(bytes: Uint8Array, limits: SheetLimits): Promise<Sheet[]> {
  try {
    const { parts, tabs } = checkedParts(bytes, limits);
    const packed = zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)])), {
      level: 0,
    });
    const workbook = tabs.length > 0 ? await readWorkbook(packed.slice().buffer, { trim: false }) : [];
    return workbook.map(({ sheet, data }, at) =>
      sheetOf(
        sheet,
        data.map((values) => values.map(cellText)),
        tabs[at] ?? { xml: '' },
        limits,
      ),
    );
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('sheet.damaged');
  }
}
