/** The game's numbers. Transcripts depend on them, so `edition.json` never changes. */

import edition from './edition.json' with { type: 'json' };

/** In the edition's order, which every list by county follows. */
export const COUNTIES = ['kakamega', 'trans-nzoia', 'busia', 'bungoma', 'uasin-gishu'] as const;
export const GOODS = ['food', 'hydro'] as const;
export const USES = ['nature', ...GOODS] as const;
/** What a water circle can be doing. */
export const PARCELS = [...USES, 'idle'] as const;
export const SERVICES = [
  'education',
  'agriculture',
  'energy',
  'finance',
  'infrastructure',
  'security',
  'health',
  'transport',
  'ict',
  'water',
] as const;
export const MAX_ROUNDS = 8;
export const BEST_RATING = 5;

export type CountyId = (typeof COUNTIES)[number];
export type Good = (typeof GOODS)[number];
export type Use = (typeof USES)[number];
export type Parcel = (typeof PARCELS)[number];
export type Service = (typeof SERVICES)[number];

export interface Needs {
  readonly energyNeed: number;
  readonly minimumFood: number;
}

export interface Profile extends Needs {
  readonly income: number;
  readonly foodFactor: number;
  readonly hydroFactor: number;
  readonly opening: Readonly<Record<Use | 'solar', number>>;
}

export function byCounty<T>(valueOf: (id: CountyId, index: number) => T): Record<CountyId, T> {
  return Object.fromEntries(COUNTIES.map((id, index) => [id, valueOf(id, index)])) as Record<CountyId, T>;
}

export function othersOf(county: CountyId): CountyId[] {
  return COUNTIES.filter((id) => id !== county);
}

export const PROFILES = byCounty((id) => edition.counties.find((county) => county.id === id) as Profile);
export const { prices: PRICES, happiness: HAPPINESS, droughts: DROUGHTS } = edition;

/** How many harvests a parcel misses while it changes. */
export function idleRounds(from: Use, to: Use): number {
  if (to === 'nature') return 2;
  return from === 'nature' ? 1 : 0;
}
