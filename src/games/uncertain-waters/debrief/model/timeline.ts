/** A game's history, read turn by turn. */

import { climateOf } from '../../rules/edition/lookup.ts';
import type { EventOf, FloodEvent, GameEvent } from '../../rules/engine/events.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import type { GameHistory } from '../../rules/record/game.ts';

/** The table at the end of a turn. The first moment is the table before any move. */
export interface Moment {
  readonly turn: number;
  /** How many steps of the history lead here. */
  readonly steps: number;
  readonly view: PublicView;
  readonly events: readonly GameEvent[];
}

export type Dated<Event> = Event & { readonly turn: number };

export interface PathPoint {
  readonly turn: number;
  readonly development: number;
  /** Higher is warmer. */
  readonly climateLevel: number;
  /** What a flood on the next turn would roll. */
  readonly dice: 1 | 2;
  readonly flood: FloodEvent | null;
}

/** A turn that is still being played makes the last moment. */
export function momentsOf({ start, steps }: GameHistory): Moment[] {
  const moments: Moment[] = [{ turn: start.turnsPlayed, steps: 0, view: start, events: [] }];
  let events: GameEvent[] = [];
  for (const [index, step] of steps.entries()) {
    events.push(...step.events);
    if (step.action.type !== 'end-turn' && index < steps.length - 1) continue;
    moments.push({ turn: start.turnsPlayed + moments.length, steps: index + 1, view: step.state, events });
    events = [];
  }
  return moments;
}

export function eventsOfType<Type extends GameEvent['type']>(
  moments: readonly Moment[],
  type: Type,
): Dated<EventOf<Type>>[] {
  return moments.flatMap(({ turn, events }) =>
    events
      .filter((event): event is EventOf<Type> => event.type === type)
      .map((event) => ({ ...event, turn })),
  );
}

export function pathOf(moments: readonly Moment[]): PathPoint[] {
  return moments.map(({ turn, view, events }) => {
    const { level, dice } = climateOf(view.edition, view.climate);
    const flood = events.find((event) => event.type === 'flood-struck') ?? null;
    return { turn, development: view.development, climateLevel: level, dice, flood };
  });
}
