/** The printed numbers that no edition changes. */

export const MIN_ROLES = 4;
export const MAX_ROLES = 7;
export const ROUNDS = 3;

export const RESILIENT_TOKENS = 8;
export const CARDS_PER_CURRENCY = 45;
export const WALKING_ROADS = 4;
export const CARDS_COLLECTED = 2;

export const RESILIENT_GAIN = 1;
export const DESTROYED_LOSS = 2;

export const GRANT_TOKENS = 2;
export const ELECTION_CARDS = 6;
export const FORECAST_CARDS = 3;

export type RoleCount = 4 | 5 | 6 | 7;
export const ROLE_COUNTS: readonly RoleCount[] = [4, 5, 6, 7];

/** Locations on the board in the standard game. */
export const LOCATIONS_DEALT: Readonly<Record<RoleCount, number>> = { 4: 15, 5: 16, 6: 16, 7: 17 };

export function isRoleCount(count: number): count is RoleCount {
  return Number.isInteger(count) && count >= MIN_ROLES && count <= MAX_ROLES;
}
