import type { Board, Zone } from '../../rules/edition/edition.ts';
import { gridPoint, layoutOf, spacePosition, type Layout, type Point } from './layout.ts';

/** The least that a cell measures in ems of the board's text. board.css sizes that text by the same numbers. */
export const CELL_EMS: Point = { x: 9.4, y: 8.4 };
const UNITS_PER_EM = 14;

/** The surface that terrain is drawn on. It has the board's shape, and its units keep in step with the tiles. */
export interface Sheet {
  readonly board: Board;
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;
  /** From the grid's columns and rows to the sheet's units. */
  readonly at: (point: Point) => Point;
  readonly centreOf: (space: number) => Point;
  /** The zone of the space that is nearest to a point of the grid. */
  readonly zoneAt: (point: Point) => Zone;
}

export function sheetOf(board: Board, aspect: number): Sheet {
  const layout = layoutOf(board);
  const emInPercent = Math.min((layout.cell.x * aspect) / CELL_EMS.x, layout.cell.y / CELL_EMS.y);
  const height = (100 / emInPercent) * UNITS_PER_EM;
  const width = height * aspect;
  const scaled = ({ x, y }: Point): Point => ({ x: (x * width) / 100, y: (y * height) / 100 });
  return {
    board,
    layout,
    width,
    height,
    at: ({ x, y }) => scaled(gridPoint(layout, x, y)),
    centreOf: (space) => scaled(spacePosition(board, space)),
    zoneAt: ({ x, y }) => {
      const away = (cell: { column: number; row: number }): number =>
        Math.hypot(cell.column + 0.5 - x, cell.row + 0.5 - y);
      return layout.cells.reduce((nearest, cell) => (away(cell) < away(nearest) ? cell : nearest)).zone;
    },
  };
}
