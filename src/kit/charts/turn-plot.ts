/** What the charts of a game over time share: the turns along the bottom and the floods along the top. */

import { isNarrow, type Size } from './chart.ts';
import { PAINTS } from './paints.ts';
import { element, INK, label, scale, WHITE, widthOf, wrapped, type Content, type Scale } from './svg.ts';

export interface TurnAxis {
  readonly name: string;
  readonly turns: readonly number[];
  readonly floods: readonly { readonly turn: number; readonly name: string }[];
}

interface TurnPlot {
  readonly xOf: Scale;
  readonly top: number;
  readonly bottom: number;
  readonly axes: Content;
}

const FLAG_SIZE = 17;
const FLAG_ROW = 24;
const WAVE = 'm-9-3q3-4 6 0t6 0 6 0m-18 7q3-4 6 0t6 0 6 0';

/** Each name takes the lowest row that has room for it. */
function flagRows(
  { floods }: TurnAxis,
  xOf: Scale,
  width: number,
): { x: number; row: number; text: string[] }[] {
  const ends: number[] = [];
  return floods.map(({ turn, name }) => {
    const text = wrapped(name, 190, 1, FLAG_SIZE);
    const half = widthOf(text.join(''), FLAG_SIZE) / 2 + 6;
    const x = Math.min(Math.max(half, xOf(turn)), width - half);
    const free = ends.findIndex((end) => end <= x - half);
    const row = free < 0 ? ends.length : free;
    ends[row] = x + half;
    return { x, row, text };
  });
}

export function turnPlot(axis: TurnAxis, size: Size, margins: { left: number; right: number }): TurnPlot {
  const { turns, floods, name } = axis;
  const [left, right] = [margins.left, size.width - margins.right];
  const xOf = scale([turns[0] ?? 0, turns.at(-1) ?? 0], [left + 14, right - 14]);
  const flags = flagRows(axis, xOf, size.width);
  const flagsEnd = FLAG_ROW * Math.max(0, ...flags.map(({ row }) => row + 1));
  const [top, bottom] = [flagsEnd + 32, size.height - 50];
  const every = (right - left) / turns.length > 27 ? 1 : isNarrow(size) ? 3 : 2;
  const { colour } = PAINTS.sea;

  const axes = [
    floods.map(({ turn }) => [
      element('path', {
        d: `M${xOf(turn)} ${top - 4}V${bottom}`,
        stroke: colour,
        'stroke-width': 2.5,
        'stroke-dasharray': '6 5',
      }),
      element('circle', { cx: xOf(turn), cy: top - 17, r: 14, fill: colour }),
      element('path', {
        d: `M${xOf(turn)} ${top - 17}${WAVE}`,
        stroke: WHITE,
        'stroke-width': 2,
        fill: 'none',
      }),
    ]),
    flags.map(({ x, row, text }) =>
      label(x, flagsEnd - (row + 0.5) * FLAG_ROW, text, {
        anchor: 'middle',
        size: FLAG_SIZE,
        bold: true,
        fill: colour,
      }),
    ),
    element('path', { d: `M${left} ${bottom}H${right}`, stroke: INK, 'stroke-width': 2 }),
    turns.map(
      (turn) => turn % every === 0 && label(xOf(turn), bottom + 16, String(turn), { anchor: 'middle' }),
    ),
    label((left + right) / 2, bottom + 39, name, { anchor: 'middle', bold: true }),
  ];
  return { xOf, top, bottom, axes };
}

export function trail(points: readonly (readonly [number, number])[]): Content {
  const line = {
    d: `M${points.join('L')}`,
    fill: 'none',
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  };
  return [
    element('path', { ...line, stroke: WHITE, 'stroke-width': 10 }),
    element('path', { ...line, stroke: INK, 'stroke-width': 5 }),
  ];
}
