/** What a room keeps beside its game: the timer, the pace and the show of hands. None of it is part of the game. */

import * as v from 'valibot';
import { list, text, wholeNumber } from '../../../kit/files/schema.ts';

export const TALLY_LIMITS = { fewestOptions: 2, mostOptions: 4, label: 40, hands: 999 } as const;

const MAX_MARKS = 100;

const milliseconds = v.pipe(v.number(), v.finite());

export const roomSchema = v.object({
  gameId: v.string(),
  timer: v.object({ used: milliseconds, runningSince: v.nullable(milliseconds) }),
  marks: v.pipe(list(milliseconds, 0, MAX_MARKS), v.readonly()),
  tally: v.nullable(
    list(
      v.object({ label: text(TALLY_LIMITS.label), hands: wholeNumber(0, TALLY_LIMITS.hands) }),
      TALLY_LIMITS.fewestOptions,
      TALLY_LIMITS.mostOptions,
    ),
  ),
  /** How many steps the game had when hands were last counted. */
  talliedAt: v.number(),
});

export type Room = Readonly<v.InferOutput<typeof roomSchema>>;
export type Tally = NonNullable<Room['tally']>;

/** When the first card was drawn, and then when each turn ended. */
export type Marks = readonly number[];

/** Marks follow the game: a rewind drops those of the turns that it takes back. Null turns means that play has not begun. */
export function marked(marks: Marks, turnsPlayed: number | null, now: number): Marks {
  const length = turnsPlayed === null ? 0 : turnsPlayed + 1;
  return length === marks.length ? marks : Array.from({ length }, (_, at) => marks[at] ?? now);
}
