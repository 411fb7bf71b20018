import { ZONES, type Zone } from '../../edition/edition.ts';
import { between, pairsOf } from './curves.ts';
import type { Point } from './layout.ts';
import { touches, type Stream } from './river.ts';
import type { Sheet } from './sheet.ts';

/** A point of the grid. */
export interface Spot extends Point {
  readonly zone: Zone;
}

export interface Spots {
  /** One for each zone that the board has. */
  readonly labels: readonly Spot[];
  /** Ground that no tile, road, river or label covers. */
  readonly clearings: readonly Spot[];
}

const isNear = (a: Point, b: Point, reach: number): boolean => Math.hypot(a.x - b.x, a.y - b.y) < reach;

export function spotsOf({ board, layout, zoneAt }: Sheet, streams: readonly Stream[]): Spots {
  const { cells, columns, rows, seaSides } = layout;
  const centres = new Map(cells.map(({ id, column, row }) => [id, { x: column + 0.5, y: row + 0.5 }]));
  const roads = board.roads.flatMap((road) => pairsOf(road.flatMap((id) => centres.get(id) ?? [])));
  const middles = (lines: [Point, Point][]): Point[] => lines.map(([a, b]) => between(a, b, 0.5));
  const paved = middles(roads);
  const wet = [...streams.flat(), ...middles(streams.flatMap(pairsOf))];
  const isAmong = (points: readonly Point[], spot: Point): boolean =>
    points.some((point) => isNear(point, spot, 0.3));

  // Spots lie between rows: the gap between two columns is too narrow.
  const halfSteps: Point[] = [];
  for (let y = 0; y <= rows; y++) for (let x = 0.5; x < columns; x += 0.5) halfSteps.push({ x, y });

  // A label lies where it is surrounded by its own zone and hides no road.
  const labels: Spot[] = [];
  const corners = halfSteps.filter(({ x }) => x % 1 === 0);
  for (const zone of ZONES) {
    const merit = (corner: Point): number => {
      const around = cells.filter((cell) => touches(cell, corner));
      const own = around.filter((cell) => cell.zone === zone).length;
      const blocked = isAmong(paved, corner) || isAmong(labels, corner);
      const offCentre = Math.abs(corner.x / columns - 0.5);
      return (4 * own) / around.length + own - offCentre - (blocked ? 9 : 0) - (isAmong(wet, corner) ? 1 : 0);
    };
    const [best] = corners
      .filter((corner) => cells.some((cell) => cell.zone === zone && touches(cell, corner)))
      .sort((a, b) => merit(b) - merit(a));
    if (best) labels.push({ ...best, zone });
  }

  const taken = [...paved, ...wet, ...labels];
  const clearings = halfSteps

    .filter((spot) => !isAmong(taken, spot))
    .filter(({ x, y }) =>
      y === 0 && seaSides.includes('top') ? x % 1 === 0 : y < rows || !seaSides.includes('bottom'),
    )
    .map((spot) => ({ ...spot, zone: zoneAt(spot) }));
  return { labels, clearings };
}
