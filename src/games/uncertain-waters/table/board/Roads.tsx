import { memo, type ReactNode } from 'react';
import type { Landscape } from './landscape.ts';
import { Layer } from './Layer.tsx';
import { WHITE, WOOD } from '../../../../kit/art/palette.ts';
import { group, layers, line, shape } from '../../../../kit/art/strokes.ts';

const BRIDGE = layers(
  group('stroke="#5c3517" stroke-width="2.5"', shape('#e0ac68', 'M-22-12q22-6 44 0v24q-22 6-44 0Z')),
  line('M-12-14v28m6-28v28m6-28v28m6-28v28m6-28v28', WOOD),
);

/** Dark with a pale kerb, so that a road shows on every zone, under a flood and in black and white. */
export const Roads = memo(function Roads({ landscape }: { readonly landscape: Landscape }): ReactNode {
  const { sheet, roads, bridges } = landscape;
  const weight = sheet.board.pinned ? 0.55 : 1;
  return (
    <Layer sheet={sheet}>
      {layers(
        line(roads, '#fffaf0', 20 * weight),
        ...bridges.map((transform) => group(`transform="${transform}"`, BRIDGE)),
        line(roads, '#4a5058', 15 * weight),
        line(roads, WHITE, 1.8, '4 7'),
      )}
    </Layer>
  );
});
