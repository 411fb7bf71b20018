import * as v from 'valibot';
import { create } from 'zustand';
import type { Played } from '../game.ts';
import { marked, roomSchema, type Room, type Tally } from './model/room.ts';
import { FRESH_TIMER } from './model/timer.ts';
import { readPreference, writePreference } from '../../kit/browser/preferences.ts';

const EMPTY: Room = { gameId: '', timer: FRESH_TIMER, marks: [], tally: null, talliedAt: 0 };

const useHeld = create<Room>(() => v.parse(v.fallback(roomSchema, EMPTY), readPreference('room')));

/** It holds for one game, so the next class starts afresh. */
function roomFor(held: Room, { id }: Pick<Played, 'id'>): Room {
  return held.gameId === id ? held : EMPTY;
}

export function useRoom(game: Pick<Played, 'id'>): Room {
  return useHeld((held) => roomFor(held, game));
}

export function changeRoom(game: Pick<Played, 'id'>, change: Partial<Room>): void {
  useHeld.setState({ ...roomFor(useHeld.getState(), game), ...change, gameId: game.id });
  writePreference('room', useHeld.getState());
}

export function changeTally(game: Played, tally: Tally | null): void {
  changeRoom(game, { tally, talliedAt: game.history.steps.length });
}

/** On the projector a count covers the turn, so it must not outlast the choice that it was for. */
export function finishStaleTally(game: Played): void {
  const { tally, talliedAt } = roomFor(useHeld.getState(), game);
  if (tally && talliedAt !== game.history.steps.length) changeTally(game, null);
}

/** Times the turns of a lesson, and gives each new turn a full timer. */
export function keepPace(game: Played, turnsPlayed: number, now: number): void {
  const before = roomFor(useHeld.getState(), game).marks;
  const marks = marked(
    before,
    turnsPlayed > 0 || game.history.steps.some(({ reveals }) => reveals) ? turnsPlayed : null,
    now,
  );
  if (!game.options.lesson || marks === before) return;
  changeRoom(game, before.length === 0 ? { marks } : { marks, timer: FRESH_TIMER });
}
