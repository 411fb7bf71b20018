/** Ribbons from those who gave, on the left, to those who received, on the right. */

import { isNarrow, type Size } from './chart.ts';
import { element, EM, label, LINE, WHITE, widthOf, wrapped, type Content } from './svg.ts';

export interface Party {
  readonly name: string;
  readonly colour: string;
}

interface Flow {
  readonly from: Party;
  readonly to: Party;
  readonly amount: number;
}

interface Flows {
  readonly parties: readonly Party[];
  readonly flows: readonly Flow[];
  readonly headings: Readonly<Record<Side, string>>;
}

type Side = 'from' | 'to';

const TOP = 30;
const POST = 10;

function sum(flows: readonly Flow[]): number {
  return flows.reduce((total, { amount }) => total + amount, 0);
}

export function drawFlows({ parties, flows, headings }: Flows, size: Size): Content {
  const textSize = isNarrow(size) ? 0.8 * EM : EM;
  const names = Math.min(size.width * 0.28, Math.max(...parties.map(({ name }) => widthOf(name, textSize))));
  const margin = names + 2.4 * textSize;
  const edge = { from: margin, to: size.width - margin };
  const row = (size.height - TOP) / parties.length;
  const flowsAt = (side: Side, party: Party): Flow[] => flows.filter((flow) => flow[side] === party);
  const busiest = Math.max(
    1,
    ...parties.flatMap((party) => [sum(flowsAt('from', party)), sum(flowsAt('to', party))]),
  );
  const unit = Math.min(14, (row * 0.88) / busiest);
  const middleOf = (party: Party): number => TOP + (parties.indexOf(party) + 0.5) * row;

  function topOf(side: Side, flow: Flow): number {
    const stack = flowsAt(side, flow[side]);
    return middleOf(flow[side]) + (sum(stack.slice(0, stack.indexOf(flow))) - sum(stack) / 2) * unit;
  }

  function ribbon(flow: Flow): Content {
    const [start, end, depth, bend] = [
      topOf('from', flow),
      topOf('to', flow),
      flow.amount * unit,
      size.width / 2,
    ];
    const out = `M${edge.from} ${start}C${bend} ${start} ${bend} ${end} ${edge.to} ${end}v${depth}`;
    const back = `C${bend} ${end + depth} ${bend} ${start + depth} ${edge.from} ${start + depth}Z`;
    const { colour } = flow.from;
    return element('path', {
      d: out + back,
      fill: colour,
      'fill-opacity': 0.5,
      stroke: colour,
      'stroke-width': 1,
    });
  }

  function post(side: Side, party: Party): Content {
    const outward = side === 'from' ? -1 : 1;
    const [total, y] = [sum(flowsAt(side, party)), middleOf(party)];
    const height = total * unit;
    const name = wrapped(party.name, names, row > 1.8 * LINE ? 2 : 1, textSize);
    const x = edge[side] + outward * 2.3 * textSize;
    return [
      element('rect', {
        x: edge[side] - POST / 2,
        y: y - height / 2,
        width: POST,
        height,
        rx: 2,
        fill: party.colour,
      }),
      label(edge[side] + outward * 1.2 * textSize, y, String(total), {
        anchor: 'middle',
        bold: true,
        size: textSize * 1.15,
      }),
      label(x, y, name, { anchor: side === 'from' ? 'end' : 'start', size: textSize }),
    ];
  }

  return [
    [...flows].sort((a, b) => b.amount - a.amount).map(ribbon),
    parties.map((party) => [post('from', party), post('to', party)]),
    label(edge.from, 12, headings.from, { anchor: 'end', bold: true, halo: WHITE }),
    label(edge.to, 12, headings.to, { bold: true, halo: WHITE }),
  ];
}
