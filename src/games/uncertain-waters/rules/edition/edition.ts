export const ROLES = [
  'mayor',
  'planning-officer',
  'drr-officer',
  'barangay-captain',
  'farmer',
  'teacher',
  'young-person',
] as const;

export const LOCATION_TYPES = [
  'lgu-office',
  'planning-office',
  'drr-office',
  'evacuation-centre',
  'medical-centre',
  'poblacion',
  'place-of-worship',
  'market',
  'basketball-court',
  'school',
  'barangay-hall',
  'farm',
  'residential',
] as const;

export const ACTION_TYPES = [
  'new-development',
  'tax',
  'government-grant',
  'karaoke-night',
  'pay-day',
  'mayors-election',
  'fiesta',
  'double-impact',
  'weather-forecast',
  'road-flooded',
] as const;

export const ZONES = [1, 2, 3, 4] as const;
export const SHADES = ['light', 'moderate', 'dark'] as const;
export const ARROWS = ['up', 'down'] as const;
export const CURRENCIES = ['peso', 'power'] as const;
export const BANDS = ['dark-red', 'red', 'yellow', 'green', 'dark-green'] as const;

export type RoleId = (typeof ROLES)[number];
export type LocationType = (typeof LOCATION_TYPES)[number];
export type ActionType = (typeof ACTION_TYPES)[number];
export type Zone = (typeof ZONES)[number];
export type Shade = (typeof SHADES)[number];
export type Arrow = (typeof ARROWS)[number];
export type Currency = (typeof CURRENCIES)[number];
export type Band = (typeof BANDS)[number];
export type SpaceId = number;
export type CardId = string;

/** An amount of both currencies: a hand, a cost or a pile. */
export type Purse = Readonly<Record<Currency, number>>;

export interface Space {
  readonly id: SpaceId;
  readonly zone: Zone;
  readonly x: number;
  readonly y: number;
}

export type Road = readonly [SpaceId, SpaceId];

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly spaces: readonly Space[];
  readonly roads: readonly Road[];
  /** Its spaces are pins on a picture, and lie anywhere. */
  readonly pinned?: boolean;
}

/** Pictures that a place can wear in place of its type's. They change no rule. */
export const LOOKS = ['boat-landing', 'well', 'bridge', 'shop', 'day-care'] as const;
export type Look = (typeof LOOKS)[number];

export interface Tile {
  readonly id: string;
  readonly type: LocationType;
  readonly resilience: number;
}

export interface ActionCard {
  readonly id: CardId;
  readonly type: ActionType;
  readonly arrow: Arrow;
}

export interface FloodCard {
  readonly id: CardId;
  /** Replaces the built-in name. */
  readonly name?: string;
  readonly shade: Shade;
  readonly zones: readonly Zone[];
  readonly arrow: Arrow;
}

export type Card = ActionCard | FloodCard;

/** A junction has `up` and `down`, the end of the path has no way on, and the rest have `next`. */
export interface ClimatePosition {
  readonly id: string;
  /** `step` and `level` (higher is warmer) are only for drawing. */
  readonly step: number;
  readonly level: number;
  readonly dice: 1 | 2;
  readonly next?: string;
  readonly up?: string;
  readonly down?: string;
}

export interface DevelopmentTrack {
  readonly min: number;
  readonly max: number;
  readonly start: number;
  /** Lowest first. A band runs from its `from` up to the next band. */
  readonly bands: readonly { readonly id: Band; readonly from: number }[];
}

export interface Strategy extends Purse {
  readonly id: string;
  /** Replaces the built-in name. */
  readonly name?: string;
  readonly tokens: number;
  /** Absent where the strategy works in every zone. */
  readonly zones?: readonly Zone[];
}

export type Privilege =
  | { readonly kind: 'relocate' }
  | { readonly kind: 'swap' }
  | { readonly kind: 'shield' }
  | { readonly kind: 'discount'; readonly power: number; readonly at: readonly LocationType[] }
  | { readonly kind: 'protect'; readonly tokens: number; readonly at: readonly LocationType[] }
  | { readonly kind: 'stride'; readonly steps: number };

/** Its purse is the starting currency. */
export interface Role extends Purse {
  readonly id: RoleId;
  readonly start: LocationType;
  readonly privilege: Privilege;
  readonly menu: readonly string[];
}

export interface Edition {
  readonly id: string;
  readonly name?: string;
  /** The fields whose values are not from the printed game. */
  readonly reconstructed: readonly string[];
  readonly board: Board;
  readonly tiles: readonly Tile[];
  readonly actionCards: readonly ActionCard[];
  readonly floodCards: readonly FloodCard[];
  readonly climate: { readonly start: string; readonly track: readonly ClimatePosition[] };
  readonly development: DevelopmentTrack;
  readonly strategies: readonly Strategy[];
  readonly roles: readonly Role[];
}

export function isFlood(card: Card): card is FloodCard {
  return 'shade' in card;
}
