import type { LocationType, SpaceId } from '../edition/edition.ts';
import { RESILIENT_TOKENS } from '../edition/printed.ts';
import type { Location, Locations } from './state.ts';

export type Condition = 'open' | 'resilient' | 'destroyed';

export interface Site {
  readonly space: SpaceId;
  readonly location: Location;
}

export function conditionOf({ tokens }: Pick<Location, 'tokens'>): Condition {
  if (tokens <= 0) return 'destroyed';
  return tokens >= RESILIENT_TOKENS ? 'resilient' : 'open';
}

export function isDestroyed(locations: Locations, space: SpaceId): boolean {
  return locations[space]?.tokens === 0;
}

/** Every location with its space, lowest space first. */
export function sitesOf(locations: Locations): Site[] {
  return Object.entries(locations).map(([space, location]) => ({ space: Number(space), location }));
}

/** The spaces where a location of this type is not destroyed, lowest first. */
export function standingSpaces(locations: Locations, type: LocationType): SpaceId[] {
  return sitesOf(locations)
    .filter(({ location }) => location.type === type && location.tokens > 0)
    .map(({ space }) => space);
}

export function countConditions(
  locations: Readonly<Record<SpaceId, Pick<Location, 'tokens'>>>,
): Record<Condition, number> {
  const counts = { resilient: 0, open: 0, destroyed: 0 };
  for (const location of Object.values(locations)) counts[conditionOf(location)]++;
  return counts;
}

/** Tokens beyond 8 are lost. */
export function tokensAfterAdding({ tokens }: Location, added: number): number {
  return Math.min(RESILIENT_TOKENS, tokens + added);
}
