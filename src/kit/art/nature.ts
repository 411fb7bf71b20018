import { disc, layers, line, shape, wash } from './strokes.ts';
import { BLUE, CREAM, FOREST, LEAF, LIME, ORANGE, RED, SLATE, STRAW, SUN, WHITE, WOOD } from './palette.ts';

// Each of these stands on the origin and is at most 40 tall.

export const PALM = layers(
  shape(WOOD, 'M-4 0Q-4-16 1-27l2 1Q-1-14 0 0Z'),
  shape(FOREST, 'M2-27q-12-2-15 9 7-6 15-9 12-1 14 10-6-7-14-10Z'),
  shape(LEAF, 'M2-27q-8-10-17-2 9-1 17 2-5-8 0-12 3 5 0 12 8-10 17-1-9-2-17 1Z'),
  shape(STRAW, disc(0, -25, 1.8) + disc(4, -25, 1.8)),
);

export const TREE = layers(
  shape(WOOD, 'M-2.5 0l1-13h3l1 13Z'),
  shape(LEAF, 'M-8-10a7 7 0 0 1-3-13 11 10 0 0 1 22 0 7 7 0 0 1-3 13Z'),
  wash(LIME, 'M-8-22q1-8 9-8-5 3-5 8Z'),
  wash(ORANGE, disc(5, -22, 1.5) + disc(-5, -15, 1.5) + disc(8, -15, 1.5)),
);

export const HILLS = layers(
  shape(FOREST, 'M-4 0Q5-25 10-24T23 0Z'),
  shape(LEAF, 'M-23 0Q-13-33-6-32T12 0Z'),
  wash(LIME, 'M-19-2Q-12-29-6-30q-5 10-5 28Z'),
);

export const PINES = layers(
  line('M-6 0v-6M7 0v-5', WOOD, 3),
  shape(FOREST, 'M-6-33 1-21h-3l6 8H1l4 8h-22l4-8h-3l6-8h-3Z'),
  shape(LEAF, 'M7-23l6 10h-3l5 9H-1l5-9H1Z'),
);

export const RICE = layers(
  line('M0 0v-17M-2 0q0-9-5-14M2 0q0-9 5-14M-4 0q-2-5-7-6M4 0q2-5 7-6', FOREST, 1.8),
  shape(SUN, 'M0-15q-5-6 0-12 5 6 0 12M-6-12q-7-2-7-10 7 2 7 10M6-12q7-2 7-10-7 2-7 10'),
);

export const HAYSTACK = layers(
  line('M0-22v-5'),
  shape(STRAW, 'M-13 0Q-12-20 0-23 12-20 13 0Z'),
  line('M-6-3l1-7M1-8v-8M7-3l-1-6', WOOD),
);

export const CARABAO = layers(
  shape(SLATE, 'M-8-18q11-4 20-1 5 2 4 10V0h-4l-1-6H-2l-1 6h-4l-2-9Z'),
  shape(CREAM, 'M-14-18q-9-1-6-10 0 6 7 6h5q7 0 7-6 3 9-6 10Z'),
  shape(SLATE, 'M-15-21h9l-1 10q-3.5 4-7 0Z'),
  line('M-12.5-16v.3M-8.5-16v.3', WHITE, 1.5),
);

export const REEDS = layers(
  line('M0 0v-22M-3 0q0-9-4-16M3 0q1-8 5-13M-5 0q-2-6-7-8M5 0q3-4 8-4', FOREST, 1.8),
  line('M0-26v7M-8.5-20l2 5M10-17l-2.5 4', WOOD, 4),
);

export const BANANA = layers(
  shape(LIME, 'M-2 0l1-16h2l1 16Z'),
  shape(LEAF, 'M0-15q-13-11-17 3 9 1 17-3 13-11 17 3-9 1-17-3Z'),
  shape(LIME, 'M0-15q-13-4-11-16 10 3 11 16 1-13 11-16 2 12-11 16Z'),
);

export const MANGROVE = layers(
  line('M0-15v8M0-10q-9 1-10 10M0-10q9 1 10 10M0-7q-4 2-4 7M0-7q4 2 4 7', WOOD, 2),
  shape(FOREST, 'M-10-13a5 5 0 0 1-1-10 12 8 0 0 1 22 0 5 5 0 0 1-1 10Z'),
  wash(LEAF, 'M-8-22q3-7 11-5-5 1-6 5Z'),
);

/** A bangka, with its outrigger. */
export const BOAT = layers(
  line('M-8-4v-9M8-4v-9'),
  shape(ORANGE, 'M-11-13q11-5 22 0Z'),
  shape(WHITE, 'M-24-9q8 5 14 5h20q6 0 14-5Q19 3 10 3h-20q-9 0-14-12Z'),
  line('M-14-1h28', RED, 1.8),
  line('M-7-4q-5 2-6 11M7-4q5 2 6 11M-20 7h40', CREAM, 1.8),
);

/** A vinta, with its striped sail. */
export const SAILBOAT = layers(
  shape(SUN, 'M-11-19l23-5-2 20H-9Z'),
  wash(RED, 'M-6-19.5l4.5-1V-4.5H-5ZM3-21.5l4.5-1-1.5 18H2.5Z'),
  shape(WOOD, 'M-19-5q19 6 38 0-4 9-11 9H-8q-7 0-11-9Z'),
  line('M-14 7h28', BLUE, 1.8),
);
