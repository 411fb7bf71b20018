/** Who is in a room. It holds no answer of anyone's. */

import * as v from 'valibot';
import { MAX_GUESTS, roomCodeSchema } from './protocol.ts';

/** Pupils type no names, so none can be projected. These read alike in every language. */
const ANIMALS = [
  'Agila',
  'Bangus',
  'Butanding',
  'Dugong',
  'Kalabaw',
  'Kalaw',
  'Maya',
  'Pawikan',
  'Pilandok',
  'Tamaraw',
  'Tarsier',
  'Tuko',
];
/** A room does not reopen by itself on another day. */
export const ROOM_HOURS = 12;

const guestSchema = v.object({
  name: v.string(),
  seat: v.optional(v.string()),
  /** A seat that it waits to be given. */
  asked: v.optional(v.string()),
  /** Its number, once it is admitted as a workshop's table. */
  table: v.optional(v.number()),
  /** A table's own word on how far it is. */
  progress: v.optional(v.object({ turnsPlayed: v.number(), turnCount: v.number() })),
  removed: v.optional(v.boolean()),
  /** Its last move's message, and the length of the history once that was made. */
  lastMove: v.optional(v.object({ id: v.string(), game: v.string(), entries: v.number() })),
});
export type Guest = Readonly<v.InferOutput<typeof guestSchema>>;

export const rosterSchema = v.object({
  code: roomCodeSchema,
  /** The id of the game or workshop that it was last used for. */
  subject: v.string(),
  openedAt: v.number(),
  locked: v.boolean(),
  /** The projector shows how to join. */
  inviting: v.boolean(),
  address: v.optional(v.string()),
  guests: v.record(v.string(), guestSchema),
});
export type Roster = Readonly<v.InferOutput<typeof rosterSchema>>;

export function withGuestChanged(roster: Roster, id: string, change: Partial<Guest>): Roster {
  const guest = roster.guests[id];
  return guest ? { ...roster, guests: { ...roster.guests, [id]: { ...guest, ...change } } } : roster;
}

/** A locked room takes back only those that it knows. */
export function withGuest(roster: Roster, id: string): Roster {
  const count = Object.keys(roster.guests).length;
  if (roster.guests[id] || roster.locked || count >= 4 * MAX_GUESTS) return roster;
  return {
    ...roster,
    guests: { ...roster.guests, [id]: { name: `${ANIMALS[count % ANIMALS.length]} ${count + 1}` } },
  };
}

/** Once play has started a seat is only asked for, since it may come with another team's figures. */
export function withSeatTaken(
  roster: Roster,
  id: string,
  seat: string | undefined,
  started: boolean,
): Roster {
  const waits = started && seat !== undefined && seat !== roster.guests[id]?.seat;
  return withGuestChanged(roster, id, waits ? { asked: seat } : { seat, asked: undefined });
}
