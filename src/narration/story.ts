import type { RoleId } from '../edition/edition.ts';
import type { GameEvent } from '../engine/events.ts';
import { activePlayer, roundOf } from '../engine/queries.ts';
import type { PublicView } from '../engine/state.ts';
import { message, type Message } from '../i18n/message.ts';
import { describeEvent, type Cast } from './events.ts';
import { personName } from './names.ts';

export interface TurnStory {
  /** From 1. */
  readonly turn: number;
  readonly role: RoleId;
  readonly heading: Message;
  readonly lines: Message[];
}

interface Played {
  readonly start: PublicView;
  readonly steps: readonly { readonly state: PublicView; readonly events: readonly GameEvent[] }[];
}

/** The turn in play, with nothing told yet. */
export function beginTurnStory(view: PublicView, { seats }: Cast): TurnStory {
  const turn = view.turnsPlayed + 1;
  const { role } = activePlayer(view);
  const params = { round: roundOf(view), turn, who: personName(seats, role) };
  return { turn, role, heading: message('event.turn-heading', params), lines: [] };
}

/** A game's events, worded and grouped by turn, oldest first. */
export function tellStory({ start, steps }: Played, cast: Cast): TurnStory[] {
  const turns: TurnStory[] = [];
  let before = start;
  for (const { state, events } of steps) {
    if (turns.at(-1)?.turn !== before.turnsPlayed + 1) turns.push(beginTurnStory(before, cast));
    const told = events.filter(({ type }) => type !== 'turn-ended');
    turns.at(-1)?.lines.push(...told.flatMap((event) => describeEvent(event, cast)));
    before = state;
  }
  return turns;
}
