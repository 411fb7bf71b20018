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

/** A game's events, worded and grouped by turn, oldest first. */
export function tellStory({ start, steps }: Played, cast: Cast): TurnStory[] {
  const turns: TurnStory[] = [];
  let before = start;
  for (const { state, events } of steps) {
    const turn = before.turnsPlayed + 1;
    if (turns.at(-1)?.turn !== turn) {
      const { role } = activePlayer(before);
      const params = { round: roundOf(before), turn, who: personName(cast.seats, role) };
      turns.push({ turn, role, heading: message('event.turn-heading', params), lines: [] });
    }
    const told = events.filter(({ type }) => type !== 'turn-ended');
    turns.at(-1)?.lines.push(...told.flatMap((event) => describeEvent(event, cast)));
    before = state;
  }
  return turns;
}
