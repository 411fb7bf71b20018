import type { ReactNode } from 'react';
import './art.css';
import { INK } from './palette.ts';

export interface Styled {
  readonly className?: string;
}

interface DrawingProps extends Styled {
  /** Picks the default size in art.css. A scene covers its parent, and is cropped to do so. */
  readonly kind?: 'icon' | 'pawn' | 'location' | 'scene';
  readonly width: number;
  readonly height: number;
  readonly children: ReactNode;
}

/** The sheet that every picture is drawn on: decorative, with one round-cornered ink line. */
export function Drawing({ kind = 'icon', width, height, className = '', children }: DrawingProps): ReactNode {
  return (
    <svg
      className={`art art-${kind} ${className}`}
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio={kind === 'scene' ? 'xMidYMid slice' : undefined}
      aria-hidden="true"
      fill="none"
      stroke={INK}
      strokeWidth={1.2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {children}
    </svg>
  );
}
