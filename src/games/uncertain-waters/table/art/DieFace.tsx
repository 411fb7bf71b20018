import type { ReactNode } from 'react';
import type { Die } from '../../rules/engine/state.ts';
import './die.css';
import { Drawing, type Styled } from './Drawing.tsx';
import { CREAM, INK, STRAW } from './palette.ts';

/** Cells of a 3 by 3 grid, row by row. */
const PIPS: Readonly<Record<Die, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

interface DieFaceProps extends Styled {
  readonly value: Die | null;
  readonly rolling?: boolean;
}

export function DieFace({ value, rolling = false, className = '' }: DieFaceProps): ReactNode {
  return (
    <Drawing width={40} height={42} className={`die ${rolling ? 'die-rolling' : ''} ${className}`}>
      <rect x={1} y={4} width={38} height={37} rx={8} fill={STRAW} />
      <rect x={1} y={1} width={38} height={37} rx={8} fill={CREAM} />
      {(value === null || rolling) && <path d="M14 14a6 6 0 1 1 9 5q-3 2-3 5m0 6.5v.1" strokeWidth={4} />}
      {value !== null &&
        PIPS[value].map((cell) => (
          <circle
            key={cell}
            cx={10.5 + (cell % 3) * 9.5}
            cy={10 + Math.floor(cell / 3) * 9.5}
            r={3}
            fill={INK}
          />
        ))}
    </Drawing>
  );
}
