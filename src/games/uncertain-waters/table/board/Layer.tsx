import type { ReactNode } from 'react';
import type { Styled } from '../art/Drawing.tsx';
import type { Sheet } from './sheet.ts';

interface LayerProps extends Styled {
  readonly sheet: Sheet;
  readonly children: ReactNode;
}

/** A drawing that covers the board. Each is an element of its own, so that one changes without the rest. */
export function Layer({ sheet, className = '', children }: LayerProps): ReactNode {
  return (
    <svg
      className={`board-layer ${className}`}
      viewBox={`0 0 ${sheet.width} ${sheet.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
