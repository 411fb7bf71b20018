/** What a facilitator did outside the rules. It is read from the entries, which keep what was taken back. */

import { apply } from '../engine/apply.ts';
import type { GameEvent } from '../engine/events.ts';
import { isOverride, type Override } from '../engine/moves.ts';
import type { GameState } from '../engine/state.ts';
import type { GameHistory } from './game.ts';

export type Intervention = { readonly turn: number } & (
  | {
      readonly kind: 'override';
      readonly override: Override;
      readonly events: readonly GameEvent[];
      readonly fate: 'stands' | 'undone' | 'rewound';
    }
  | { readonly kind: 'rewind'; readonly toTurn: number }
  | { readonly kind: 'note'; readonly text: string; readonly rewound: boolean }
);

interface Standing {
  readonly state: GameState;
  /** Where the step is in the list, if it is an override. */
  readonly listedAt: number | null;
}

/** In the order they were made. */
export function interventionsOf({ start, entries }: GameHistory): Intervention[] {
  const list: Intervention[] = [];
  /** The step that each listed note is pinned to. */
  const pins = new Map<number, number>();
  const standing: Standing[] = [];
  const stateAt = (steps: number): GameState =>
    standing[Math.min(steps, standing.length) - 1]?.state ?? start;
  const turnAt = (steps: number): number =>
    Math.min(stateAt(steps).turnsPlayed + 1, stateAt(steps).turnCount);

  function takeBack(to: number, fate: 'undone' | 'rewound'): void {
    for (const { listedAt } of standing.splice(to)) {
      if (listedAt === null) continue;
      const listed = list[listedAt];
      if (listed?.kind === 'override') list[listedAt] = { ...listed, fate };
    }
  }

  for (const entry of entries) {
    const turn = turnAt(standing.length);
    if (entry.kind === 'note') {
      if (entry.text === '') continue;
      pins.set(list.length, entry.at);
      list.push({ kind: 'note', turn: turnAt(entry.at), text: entry.text, rewound: false });
    } else if (entry.kind === 'undo') takeBack(standing.length - 1, 'undone');
    else if (entry.kind === 'rewind') {
      list.push({ kind: 'rewind', turn, toTurn: turnAt(entry.to) });
      takeBack(entry.to, 'rewound');
      for (const [listedAt, at] of pins) {
        const listed = list[listedAt];
        if (at > entry.to && listed?.kind === 'note') list[listedAt] = { ...listed, rewound: true };
      }
    } else {
      const { action } = entry;
      const result = apply(stateAt(standing.length), action);
      if (!result.ok) throw new Error('A history holds only actions that were allowed');
      standing.push({ state: result.state, listedAt: isOverride(action) ? list.length : null });
      if (isOverride(action))
        list.push({ kind: 'override', turn, override: action, events: result.events, fate: 'stands' });
    }
  }
  return list;
}
