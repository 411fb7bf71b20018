import * as v from 'valibot';
import { nameSchema, requireKnown, text, validate, type Schema } from '../../../../../kit/files/schema.ts';
import {
  boardSchema,
  checkBoard,
  locationTypeSchema,
  roleSchema,
  spaceIdSchema,
  startingTokensSchema,
} from '../edition-schema.ts';
import type { Board, Edition, LocationType, RoleId, SpaceId } from '../edition.ts';

export const MAX_NOTE_LENGTH = 500;

export interface TownLocation {
  readonly type: LocationType;
  /** The real place's name. */
  readonly name?: string;
  /** Why it is weak or strong. */
  readonly note?: string;
  readonly tokens: number;
}

/** A community laid out for the Local Context variant. */
export interface Town {
  readonly name: string;
  readonly board: Board;
  readonly locations: Readonly<Record<SpaceId, TownLocation>>;
  /** Where a role starts when the town lacks its type of location. */
  readonly starts: Readonly<Partial<Record<RoleId, SpaceId>>>;
}

export const spaceKeySchema = v.pipe(v.string(), v.regex(/^[1-9]\d?$/));

export const realPlaceEntries = { name: v.optional(nameSchema), note: v.optional(text(MAX_NOTE_LENGTH)) };

const townSchema: Schema<Town> = v.object({
  name: nameSchema,
  board: boardSchema,
  locations: v.record(
    spaceKeySchema,
    v.object({ type: locationTypeSchema, ...realPlaceEntries, tokens: startingTokensSchema }),
  ),
  starts: v.record(roleSchema, spaceIdSchema),
});

export function toTown(value: unknown, root = 'town'): Town {
  const town = validate(townSchema, value, root);
  const spaces = town.board.spaces.map(({ id }) => id);
  checkBoard(town.board, `${root}.board`);
  requireKnown(`${root}.locations`, Object.keys(town.locations).map(Number), spaces);
  requireKnown(`${root}.starts`, Object.values(town.starts), spaces);
  return town;
}

/** The edition as it is played in a town: on the town's own zones and roads. */
export function editionInTown(edition: Edition, town: Town | null): Edition {
  return town && town.board !== edition.board ? { ...edition, board: town.board } : edition;
}
