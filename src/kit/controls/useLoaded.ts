import { useEffect, useState } from 'react';
import { reasonOf } from '../files/problem.ts';
import type { Message } from '../words/message.ts';

/** Both are absent while the first load runs. */
export interface Loaded<T> {
  readonly value?: T;
  readonly problem?: Message;
}

/** Runs `load`, and again whenever `subscribe` reports a change. Both must keep their identity between renders. */
export function useLoaded<T>(
  load: () => Promise<T>,
  subscribe?: (reload: () => void) => () => void,
): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { from?: unknown }>({});

  useEffect(() => {
    let latest = 0;
    async function reload(): Promise<void> {
      const run = ++latest;
      const loaded = await load().then(
        (value) => ({ value }),
        (error: unknown) => ({ problem: reasonOf(error) }),
      );
      if (run === latest) setResult({ ...loaded, from: load });
    }
    void reload();
    const unsubscribe = subscribe?.(() => void reload());
    return () => {
      latest++;
      unsubscribe?.();
    };
  }, [load, subscribe]);

  return result.from === load ? result : {};
}
