/** What a room keeps beside its game: the timer, the pace and the show of hands. None of it is part of the game. */

import * as v from 'valibot';
import { create } from 'zustand';
import { marked } from '../../games/uncertain-waters/teaching/model/pace.ts';
import { FRESH_TIMER } from './model/timer.ts';
import { MAX_ROLES, ROUNDS } from '../../games/uncertain-waters/rules/edition/printed.ts';
import { list, text, wholeNumber } from '../../kit/files/schema.ts';
import { readPreference, writePreference } from '../../kit/browser/preferences.ts';
import { stateOf, type Game } from '../../games/uncertain-waters/rules/record/game.ts';

export const TALLY_LIMITS = { fewestOptions: 2, mostOptions: 4, label: 40, hands: 999 } as const;

const milliseconds = v.pipe(v.number(), v.finite());

const roomSchema = v.object({
  gameId: v.string(),
  timer: v.object({ used: milliseconds, runningSince: v.nullable(milliseconds) }),
  marks: v.pipe(list(milliseconds, 0, MAX_ROLES * ROUNDS + 1), v.readonly()),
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

const EMPTY: Room = { gameId: '', timer: FRESH_TIMER, marks: [], tally: null, talliedAt: 0 };

const useHeld = create<Room>(() => v.parse(v.fallback(roomSchema, EMPTY), readPreference('room')));

/** It holds for one game, so the next class starts afresh. */
function roomFor(held: Room, { id }: Game): Room {
  return held.gameId === id ? held : EMPTY;
}

export function useRoom(game: Game): Room {
  return useHeld((held) => roomFor(held, game));
}

export function changeRoom(game: Game, change: Partial<Room>): void {
  useHeld.setState({ ...roomFor(useHeld.getState(), game), ...change, gameId: game.id });
  writePreference('room', useHeld.getState());
}

export function changeTally(game: Game, tally: Tally | null): void {
  changeRoom(game, { tally, talliedAt: game.history.steps.length });
}

/** On the projector a count covers the turn, so it must not outlast the choice that it was for. */
export function finishStaleTally(game: Game): void {
  const { tally, talliedAt } = roomFor(useHeld.getState(), game);
  if (tally && talliedAt !== game.history.steps.length) changeTally(game, null);
}

/** Times the turns of a lesson, and gives each new turn a full timer. */
export function keepPace(game: Game, now: number): void {
  const before = roomFor(useHeld.getState(), game).marks;
  const marks = marked(before, stateOf(game), now);
  if (!game.options.lesson || marks === before) return;
  changeRoom(game, before.length === 0 ? { marks } : { marks, timer: FRESH_TIMER });
}
