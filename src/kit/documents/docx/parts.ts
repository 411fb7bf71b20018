/** The pieces that the Word file is built from. Lengths are in twentieths of a point, text sizes in half points. */

import {
  BorderStyle,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  type IParagraphOptions,
  type IRunOptions,
  type ITableCellOptions,
} from 'docx';
import { sum } from '../../numbers/numbers.ts';
import { printable } from '../blocks.ts';

export const PAGE = { width: 11_906, height: 16_838, margin: 1000 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const COLOURS = {
  night: '#10303f',
  sea: '#14628f',
  mist: '#e3f0f8',
  soft: '#3f4f57',
  paper: '#fdf6e7',
  sun: '#b98700',
};

export type Part = Paragraph | Table;

/** Every text in the document passes through here. */
export function runs(text: string, look: IRunOptions = {}): TextRun[] {
  return printable(text)
    .split('\n')
    .map((line, at) => new TextRun({ ...look, text: line, break: at > 0 ? 1 : undefined }));
}

export function paragraph(text: string, options: IParagraphOptions = {}, look: IRunOptions = {}): Paragraph {
  return new Paragraph({ ...options, children: runs(text, look) });
}

/** A paragraph in a table, with no space around it. */
export function cellText(text: string, options: IParagraphOptions = {}, look: IRunOptions = {}): Paragraph {
  return paragraph(text, { style: 'Cell', ...options }, look);
}

export function cell(
  children: readonly Part[],
  options: Partial<ITableCellOptions> & { fill?: string } = {},
): TableCell {
  const { fill, ...rest } = options;
  return new TableCell({
    ...rest,
    children,
    shading: fill ? { fill, type: 'clear', color: 'auto' } : undefined,
  });
}

export function row(children: readonly TableCell[], tableHeader?: true): TableRow {
  return new TableRow({ children, tableHeader, cantSplit: true });
}

interface GridLook {
  /** The colour of the lines between rows. None by default. */
  readonly rule?: string;
  /** White gaps between all cells. */
  readonly tiled?: boolean;
  readonly padding?: number;
}

export function grid(
  widths: readonly number[],
  rows: readonly TableRow[],
  { rule, tiled, padding = 0 }: GridLook = {},
): Table {
  const line = { style: BorderStyle.SINGLE, size: tiled ? 16 : 4, color: rule ?? '#ffffff' };
  const columnWidths = widths.map(Math.floor);
  return new Table({
    rows,
    columnWidths,
    layout: TableLayoutType.FIXED,
    width: { size: sum(columnWidths), type: WidthType.DXA },
    margins: { top: 30, bottom: 30, left: padding, right: padding },
    borders: {
      ...TableBorders.NONE,
      ...((rule ?? tiled) && { insideHorizontal: line, bottom: line }),
      ...(tiled && { insideVertical: line }),
    },
  });
}

/** Word joins tables that touch, so each is followed by this. */
export function gap(): Paragraph {
  return cellText('', { spacing: { line: 140, lineRule: 'exact' } });
}
