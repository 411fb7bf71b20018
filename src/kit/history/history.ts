/** A game over time, for any rules that can apply an action to a state. */

export interface Step<State, Action, Event> {
  readonly action: Action;
  /** The state after the action. */
  readonly state: State;
  readonly events: readonly Event[];
  /** The action showed something new, so undo stops here. */
  readonly reveals: boolean;
}

/** `at` and `to` count the steps that stood at that moment. */
export type Entry<Action> =
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'undo' }
  | { readonly kind: 'rewind'; readonly to: number }
  /** A note with no text was deleted, unless it is `withheld` from this copy. */
  | { readonly kind: 'note'; readonly at: number; readonly text: string; readonly withheld?: true };

export interface History<State, Action, Event> {
  readonly start: State;
  /** All that was done, in order. Entries are never removed. */
  readonly entries: readonly Entry<Action>[];
  /** The actions that stand, with what was undone or rewound left out. */
  readonly steps: readonly Step<State, Action, Event>[];
}

export type Outcome<State, Event, Refusal> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[]; readonly reveals: boolean }
  | { readonly ok: false; readonly refusal: Refusal };

export type Apply<State, Action, Event, Refusal> = (
  state: State,
  action: Action,
) => Outcome<State, Event, Refusal>;

type Recorded<State, Action, Event, Refusal> =
  | { readonly ok: true; readonly history: History<State, Action, Event> }
  | { readonly ok: false; readonly refusal: Refusal };

export function beginHistory<S, A, E>(start: S): History<S, A, E> {
  return { start, entries: [], steps: [] };
}

export function stateAfter<S, A, E>({ start, steps }: History<S, A, E>, stepCount: number): S {
  return steps[stepCount - 1]?.state ?? start;
}

export function present<S, A, E>(history: History<S, A, E>): S {
  return stateAfter(history, history.steps.length);
}

export function record<S, A, E, R>(
  history: History<S, A, E>,
  apply: Apply<S, A, E, R>,
  action: A,
): Recorded<S, A, E, R> {
  const result = apply(present(history), action);
  if (!result.ok) return result;
  const step = { action, state: result.state, events: result.events, reveals: result.reveals };
  const entries = [...history.entries, { kind: 'action', action } as const];
  return { ok: true, history: { start: history.start, entries, steps: [...history.steps, step] } };
}

export function canUndo<S, A, E>({ steps }: History<S, A, E>): boolean {
  return steps.at(-1)?.reveals === false;
}

/** Changes nothing where undo has stopped. */
export function undo<S, A, E>(history: History<S, A, E>): History<S, A, E> {
  if (!canUndo(history)) return history;
  return { ...history, entries: [...history.entries, { kind: 'undo' }], steps: history.steps.slice(0, -1) };
}

/** Goes back to when `to` steps stood, past reveals too. Changes nothing unless that is in the past. */
export function rewind<S, A, E>(history: History<S, A, E>, to: number): History<S, A, E> {
  if (!Number.isInteger(to) || to < 0 || to >= history.steps.length) return history;
  return {
    ...history,
    entries: [...history.entries, { kind: 'rewind', to }],
    steps: history.steps.slice(0, to),
  };
}

export function annotate<S, A, E>(
  history: History<S, A, E>,
  text: string,
  at = history.steps.length,
): History<S, A, E> {
  return { ...history, entries: [...history.entries, { kind: 'note', at, text }] };
}

/** Erases the words of the `nth` note that still has any. Its entry stays, so older copies are still this game's past. */
export function eraseNote<S, A, E>(history: History<S, A, E>, nth: number): History<S, A, E> {
  const note = history.entries.filter((entry) => entry.kind === 'note' && entry.text !== '')[nth];
  return {
    ...history,
    entries: history.entries.map((entry) => (entry === note ? { ...entry, text: '' } : entry)),
  };
}

/** The history as if only its first `stepCount` steps had ever been played. */
export function branch<S, A, E>({ start, steps }: History<S, A, E>, stepCount: number): History<S, A, E> {
  const kept = steps.slice(0, stepCount);
  return { start, steps: kept, entries: kept.map(({ action }) => ({ kind: 'action', action })) };
}
