/** A board's spaces in columns and rows. */

import type { Board, Space } from './edition.ts';
import { lastIndexWhere } from '../../../../kit/numbers/lists.ts';

export interface Cell extends Space {
  readonly column: number;
  readonly row: number;
}

/** Spaces nearer than this share of the board are drawn in one column or row. */
const ALIGNED = 0.07;

/** Where each column or row begins. */
function lanes(values: readonly number[], tolerance: number): number[] {
  const starts: number[] = [];
  for (const value of [...values].sort((a, b) => a - b)) {
    if (value - (starts.at(-1) ?? -Infinity) > tolerance) starts.push(value);
  }
  return starts;
}

/** Spaces that fall in one cell are spread along their row. */
export function onGrid({ spaces, width, height }: Board): Cell[] {
  const columns = lanes(
    spaces.map(({ x }) => x),
    width * ALIGNED,
  );
  const rows = lanes(
    spaces.map(({ y }) => y),
    height * ALIGNED,
  );
  const cells: Cell[] = [];
  for (const space of spaces) {
    const row = lastIndexWhere(rows, (start) => start <= space.y);
    let column = lastIndexWhere(columns, (start) => start <= space.x);
    while (cells.some((cell) => cell.column === column && cell.row === row)) column++;
    cells.push({ ...space, column, row });
  }
  return cells;
}
