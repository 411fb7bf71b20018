import type { Point } from './layout.ts';

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index] ?? item, item]);
}

export function subdivided(points: readonly Point[], parts: number): Point[] {
  const steps = Array.from({ length: parts }, (_, step) => (step + 1) / parts);
  return [...points.slice(0, 1), ...pairsOf(points).flatMap(([a, b]) => steps.map((step) => between(a, b, step)))];
}

/** Chaikin's corner cutting, twice. The ends stay where they are. */
export function rounded(points: readonly Point[]): Point[] {
  const cut = (line: readonly Point[]): Point[] => [
    ...line.slice(0, 1),
    ...pairsOf(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]),
    ...line.slice(-1),
  ];
  return cut(cut(points));
}

/** Bends straight lines. The shift depends only on the point, so shapes that shared an edge still do. */
export function wavy(points: readonly Point[], size: number): Point[] {
  return points.map(({ x, y }) => ({
    x: x + size * Math.sin(y / 23 + x / 71),
    y: y + size * Math.sin(x / 29 + y / 53),
  }));
}

export function pathOf(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

/** Where the segment from a to b crosses the one from c to d. */
export function crossing([a, b]: readonly [Point, Point], [c, d]: readonly [Point, Point]): Point | null {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return first >= 0 && first <= 1 && second >= 0 && second <= 1 ? between(a, b, first) : null;
}
