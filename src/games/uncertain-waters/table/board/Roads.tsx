import { memo, type ReactNode } from 'react';
import { WHITE, WOOD } from '../art/palette.ts';
import type { Landscape } from './landscape.ts';
import { Layer } from './Layer.tsx';

/** Dark with a pale kerb, so that a road shows on every zone, under a flood and in black and white. */
export const Roads = memo(function Roads({ landscape }: { readonly landscape: Landscape }): ReactNode {
  const { sheet, roads, bridges } = landscape;
  return (
    <Layer sheet={sheet}>
      <path d={roads} stroke="#fffaf0" strokeWidth={20} />
      {bridges.map((transform, index) => (
        <g key={index} data-terrain="bridge" transform={transform}>
          <path d="M-22-12q22-6 44 0v24q-22 6-44 0Z" fill="#e0ac68" stroke="#5c3517" strokeWidth={2.5} />
          <path d="M-12-14v28m6-28v28m6-28v28m6-28v28m6-28v28" stroke={WOOD} />
        </g>
      ))}
      <path d={roads} stroke="#4a5058" strokeWidth={15} />
      <path d={roads} stroke={WHITE} strokeWidth={1.8} strokeDasharray="4 7" />
    </Layer>
  );
});
