import type { ReactNode } from 'react';
import type { Zone } from '../../rules/edition/edition.ts';
import { Drawing, type Styled } from './Drawing.tsx';
import { INK } from './palette.ts';

/** A hill, a field, a shell and a drop. */
const MARKS: Readonly<Record<Zone, { outline: string; fill: string }>> = {
  1: { outline: 'M10 1.5q2-2.5 4 0L24 20q1 3-2 3H2q-3 0-2-3Z', fill: '#b5dc7c' },
  2: { outline: 'M2 3h20v20H2Z', fill: '#f7d774' },
  3: { outline: 'M7 23-1 12Q2 2 12 2t13 10l-8 11Z', fill: '#bfe7f5' },
  4: { outline: 'M12-1q10 9 10 15a10 9.5 0 0 1-20 0q0-6 10-15Z', fill: '#8fdcc8' },
};

/** A zone's number in the zone's own shape: the same on tiles, map labels and flood cards. */
export function ZoneMark({ zone, className }: { readonly zone: Zone } & Styled): ReactNode {
  return (
    <Drawing width={24} height={24} className={className}>
      <path d={MARKS[zone].outline} fill={MARKS[zone].fill} strokeWidth={1.5} />
      <text
        x={12}
        y={zone === 1 ? 20.5 : 19}
        fill={INK}
        stroke="none"
        fontSize={17}
        fontWeight={700}
        textAnchor="middle"
      >
        {zone}
      </text>
    </Drawing>
  );
}
