import { SHADES, type Shade } from './edition.ts';
import { ROUNDS } from './printed.ts';

/** How many floods of each shade go into the deck. */
export type Difficulty = Readonly<Record<Shade, number>>;

export const PRESETS = ['gentle', 'standard', 'hard', 'extreme'] as const;
export type Preset = (typeof PRESETS)[number];

export const DIFFICULTIES: Readonly<Record<Preset, Difficulty>> = {
  gentle: { light: 2, moderate: 1, dark: 0 },
  standard: { light: 1, moderate: 1, dark: 1 },
  hard: { light: 0, moderate: 1, dark: 2 },
  extreme: { light: 1, moderate: 2, dark: 3 },
};

export const MIN_FLOODS = ROUNDS;
export const MAX_FLOODS = 9;

export function floodCount({ light, moderate, dark }: Difficulty): number {
  return light + moderate + dark;
}

export function presetOf(difficulty: Difficulty): Preset | null {
  const matches = (preset: Preset): boolean =>
    SHADES.every((shade) => DIFFICULTIES[preset][shade] === difficulty[shade]);
  return PRESETS.find(matches) ?? null;
}

/** Floods spread evenly over the three piles, later piles first. */
export function floodsPerPile(floods: number): number[] {
  return Array.from({ length: ROUNDS }, (_, pile) => Math.floor((floods + pile) / ROUNDS));
}
