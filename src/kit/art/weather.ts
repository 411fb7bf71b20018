import { ORANGE, SUN, WHITE } from './palette.ts';
import { type Art, disc, layers, line, shape, swell, wash } from './strokes.ts';

export const CLOUD = 'M-16 0a7 7 0 0 1 0-14 11 11 0 0 1 20-5 8 8 0 0 1 12 5 7 7 0 0 1 0 14Z';

export const SUNSHINE = layers(
  line('M0-19v4M0 15v4M-19 0h4M15 0h4M-13-13l2.5 2.5m21 21L13 13M13-13l-2.5 2.5m-21 21L-13 13', ORANGE, 2.2),
  wash(SUN, disc(0, 0, 11.5)),
);

export const LIGHTNING = shape(SUN, 'M0 0h9L4 10h6L-4 28l3-14h-5Z');

export function sky(colour: string): Art {
  return wash(colour, 'M0 0h900v300H0Z');
}

/** Rain over a sheet from `top` to `bottom`. Wind slants it. */
export function rain(width: number, top: number, bottom: number, slant = 2): Art {
  let drops = '';
  for (let y = top, row = 0; y < bottom; y += 13, row++) {
    for (let x = (row * 7) % 17; x < width + 10; x += 17) drops += `M${x} ${y + (x % 3) * 2}l${-slant} 6`;
  }
  return line(drops, '#ffffffb0', 1.1);
}

/** Water from a level down, with foam on top. */
export function water(colour: string, level: number, width: number, wave?: number): Art {
  const surface = swell(level, width, wave);
  return layers(line(surface, WHITE, 3), wash(colour, surface));
}
