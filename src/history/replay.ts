import type { Apply, Entry, History, Step } from './history.ts';

export type Replayed<State, Action, Event, Refusal> =
  | { readonly ok: true; readonly history: History<State, Action, Event> }
  /** `refusal` is null where an undo or a rewind could not have happened. */
  | { readonly ok: false; readonly entry: number; readonly refusal: Refusal | null };

/** Rebuilds a history from its entries, in time proportional to their number. */
export function replay<S, A, E, R>(
  start: S,
  entries: readonly Entry<A>[],
  apply: Apply<S, A, E, R>,
): Replayed<S, A, E, R> {
  const steps: Step<S, A, E>[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === 'action') {
      const result = apply(steps.at(-1)?.state ?? start, entry.action);
      if (!result.ok) return { ok: false, entry: index, refusal: result.refusal };
      steps.push({
        action: entry.action,
        state: result.state,
        events: result.events,
        reveals: result.reveals,
      });
    } else if (entry.kind !== 'note') {
      const possible = entry.kind === 'undo' ? steps.at(-1)?.reveals === false : entry.to < steps.length;
      if (!possible) return { ok: false, entry: index, refusal: null };
      steps.length = entry.kind === 'undo' ? steps.length - 1 : entry.to;
    }
  }
  return { ok: true, history: { start, entries, steps } };
}
