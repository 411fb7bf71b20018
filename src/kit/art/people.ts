import { BLUE, INK, ORANGE, RED, SKIN, STORM, STRAW, SUN, TEAL, WHITE } from './palette.ts';
import { type Art, disc, layers, line, shape } from './strokes.ts';

const ARMS = {
  resting: 'M-4-16l-3 8M4-16l3 8',
  waving: 'M-4-16l-3 8M4-16l6-7',
  cheering: 'M-4-16l-6-7M4-16l6-7',
  working: 'M-4-16l9 7M4-16l5 3',
};

/** A townsperson, 28 tall, standing on the origin. */
export function person(shirt: string, arms: keyof typeof ARMS = 'resting'): Art {
  return layers(
    line('M-2-8v7M2-8v7', STORM, 3),
    line(ARMS[arms], INK, 3.8),
    line(ARMS[arms], SKIN, 2),
    shape(shirt, 'M-5-7v-8q0-4 5-4t5 4v8Z'),
    shape(SKIN, disc(0, -23, 4.5)),
    shape(INK, 'M-4.5-23.5a4.5 4.5 0 0 1 9 0q-4-1-5-2.5-1 2-4 2.5Z'),
  );
}

export const FARMER = layers(person(TEAL, 'waving'), shape(STRAW, 'M-9-24 0-32l9 8Z'));

/** Fiesta pennants on a string that sags from the origin to 100 on its right. */
export const BUNTING = layers(
  line('M0 0q50 20 100 0', INK, 0.8),
  ...[RED, SUN, BLUE, WHITE, ORANGE, TEAL, RED, SUN, BLUE].map((colour, index) => {
    const x = 10 + index * 10;
    return shape(colour, `M${x - 3.5} ${0.4 * x * (1 - x / 100)}h7l-3.5 8Z`);
  }),
);
