import type { ReactNode } from 'react';
import { Drawing, type Styled } from './Drawing.tsx';
import { CREAM, SKY, SLATE, WHITE } from './palette.ts';
import { at, disc, layers, line, wash } from './strokes.tsx';
import {
  CALM_SEA,
  clouds,
  GREEN_LAND,
  HIGH_STREET,
  MANGROVES,
  TOWNSFOLK,
  VIEW,
  WATERFRONT,
} from './townscape.ts';
import { rain, sky, SUNSHINE } from './weather.ts';

/** Sun over the town, and a storm on its way. */
const SCENE = layers(
  sky(SKY),
  wash(`${CREAM}90`, disc(172, 58, 44)),
  at(172, 58, 1.5, SUNSHINE),
  wash('#8fa9c080', 'M470 50h170v90H440Z'),
  at(470, 0, 1, rain(170, 56, 110, 3)),
  clouds('#8fa3b5', 2, [462, 56], [600, 42]),
  clouds(SLATE, 2.2, [530, 62], [622, 66]),
  clouds(WHITE, 1.2, [60, 56], [320, 62]),
  line('M362 44q4-5 8 0 4-5 8 0M384 56q3-4 6 0 3-4 6 0'),
  GREEN_LAND,
  HIGH_STREET,
  WATERFRONT,
  TOWNSFOLK,
  CALM_SEA,
  MANGROVES,
);

export function TownScene({ className }: Styled): ReactNode {
  return (
    <Drawing kind="scene" {...VIEW} className={className}>
      {SCENE}
    </Drawing>
  );
}
