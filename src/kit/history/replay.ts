import type { Apply, Entry, History, Step } from './history.ts';

type Replayed<State, Action, Event, Refusal> =
  | { readonly ok: true; readonly history: History<State, Action, Event> }
  /** `state` is where the entry failed. `refusal` is null for an undo or a rewind that could not have happened. */
  | { readonly ok: false; readonly entry: number; readonly state: State; readonly refusal: Refusal | null };

/** Rebuilds a history from its entries, in time proportional to their number. */
export function replay<S, A, E, R>(
  start: S,
  entries: readonly Entry<A>[],
  apply: Apply<S, A, E, R>,
): Replayed<S, A, E, R> {
  const steps: Step<S, A, E>[] = [];
  for (const [index, entry] of entries.entries()) {
    const state = steps.at(-1)?.state ?? start;
    if (entry.kind === 'action') {
      const result = apply(state, entry.action);
      if (!result.ok) return { ok: false, entry: index, state, refusal: result.refusal };
      steps.push({
        action: entry.action,
        state: result.state,
        events: result.events,
        reveals: result.reveals,
      });
    } else if (entry.kind !== 'note') {
      const possible = entry.kind === 'undo' ? steps.at(-1)?.reveals === false : entry.to < steps.length;
      if (!possible) return { ok: false, entry: index, state, refusal: null };
      steps.length = entry.kind === 'undo' ? steps.length - 1 : entry.to;
    }
  }
  return { ok: true, history: { start, entries, steps } };
}
