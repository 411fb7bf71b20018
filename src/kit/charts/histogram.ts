import type { Size } from './chart.ts';
import { block, PAINTS } from './paints.ts';
import { element, EM, INK, label, LINE, scale, widthOf, wrapped, type Content } from './svg.ts';
import { lastIndexWhere } from '../numbers/lists.ts';

interface Histogram {
  /** How often 0 came up, then 1, and so on. */
  readonly counts: readonly number[];
  readonly marked: number;
  readonly markName: string;
  readonly axisName: string;
}

/** Columns with their counts, and a flag on the marked one. */
export function drawHistogram({ counts, marked, markName, axisName }: Histogram, size: Size): Content {
  const shown = counts.slice(
    0,
    1 +
      Math.max(
        4,
        marked,
        lastIndexWhere(counts, (count) => count > 0),
      ),
  );
  const column = size.width / shown.length;
  const axisLines = wrapped(axisName, size.width, 2);
  const floor = size.height - 32 - axisLines.length * LINE;
  const yOf = scale([0, Math.max(...shown)], [floor, 70]);
  const xOf = (value: number): number => (value + 0.5) * column;
  const textSize = Math.min(EM, column * 0.52);

  const flagWidth = widthOf(markName) + 28;
  const flagX = Math.min(Math.max(1, xOf(marked) - flagWidth / 2), size.width - flagWidth - 1);
  const pole = `M${xOf(marked)} 34V${Math.max(34, yOf(shown[marked] ?? 0) - 28)}`;
  return [
    shown.map((count, value) => {
      const bold = value === marked;
      const box = {
        x: xOf(value) - column * 0.42,
        y: yOf(count),
        width: column * 0.84,
        height: floor - yOf(count),
      };
      return [
        count > 0 && block(box, bold ? PAINTS.sea : PAINTS.mist),
        count > 0 &&
          label(xOf(value), yOf(count) - 14, String(count), { anchor: 'middle', size: textSize, bold }),
        label(xOf(value), floor + 17, String(value), {
          anchor: 'middle',
          size: Math.min(EM, column * 0.7),
          bold: true,
        }),
      ];
    }),
    element('path', { d: `M0 ${floor}H${size.width}${pole}`, stroke: INK, 'stroke-width': 2.5 }),
    block({ x: flagX, y: 2, width: flagWidth, height: 32 }, PAINTS.sun),
    label(flagX + flagWidth / 2, 18, markName, { anchor: 'middle', bold: true }),
    label(size.width / 2, size.height - (axisLines.length * LINE) / 2, axisLines, { anchor: 'middle' }),
  ];
}
