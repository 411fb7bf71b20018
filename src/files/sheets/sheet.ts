import { Problem } from '../problem.ts';

export interface Row {
  /** As a spreadsheet program shows it, counting from 1. */
  readonly number: number;
  /** As they were typed, spaces included. Blank cells at the end are left off. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** The tab's name. Empty for CSV and pasted text. */
  readonly name: string;
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
}

export interface SheetLimits {
  readonly maxBytes: number;
  /** Rows with something in them, in any one sheet. */
  readonly maxRows: number;
}

export const MAX_COLUMNS = 256;
/** Excel's own limit. */
const MAX_CELL_LENGTH = 32_767;

/** Blank rows cost time too, so a value may lie only this many times further down than the row limit. */
const BLANK_ROW_ALLOWANCE = 10;

export function checkRowNumber(number: number, { maxRows }: SheetLimits): void {
  if (number > maxRows * BLANK_ROW_ALLOWANCE) throw new Problem('sheet.too-many-rows', { limit: maxRows });
}

/** Adds a row unless it is blank, and refuses one that is past the limits. */
export function addRow(rows: Row[], { number, cells }: Row, limits: SheetLimits): void {
  checkRowNumber(number, limits);
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width === 0) return;
  if (width > MAX_COLUMNS) throw new Problem('sheet.too-many-columns', { limit: MAX_COLUMNS });
  if (cells.some((cell) => cell.length > MAX_CELL_LENGTH)) {
    throw new Problem('sheet.cell-too-long', { row: number, limit: MAX_CELL_LENGTH });
  }
  if (rows.length === limits.maxRows) throw new Problem('sheet.too-many-rows', { limit: limits.maxRows });
  rows.push({ number, cells: cells.slice(0, width).map(withoutFormulaGuard) });
}

/** Text that a spreadsheet would run as a formula, or that only looks as if it had been guarded already. */
export const NEEDS_FORMULA_GUARD = /^'*(?:[\t\r]|\s*[=+\-@])/;

function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && NEEDS_FORMULA_GUARD.test(cell) ? cell.slice(1) : cell;
}
