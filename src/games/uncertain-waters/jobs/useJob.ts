import { useEffect, useState } from 'react';
import { reasonOf } from '../../../kit/files/problem.ts';
import type { InputOf, ProgressOf, ResultOf } from '../../../kit/browser/jobs/job.ts';
import { runJob, type Jobs } from './run-job.ts';
import type { Loaded } from '../../../kit/controls/useLoaded.ts';

export interface JobState<Name extends keyof Jobs> extends Loaded<ResultOf<Jobs[Name]>> {
  /** The latest, while the job runs. */
  readonly progress?: ProgressOf<Jobs[Name]>;
}

/**
 * Runs a job off the page's thread. `input` must keep its identity between renders: a new one starts the job
 * afresh, and null cancels it, as does leaving the screen.
 */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  input: InputOf<Jobs[Name]> | null,
): JobState<Name> {
  const [state, setState] = useState<JobState<Name> & { from?: unknown }>({});

  useEffect(() => {
    if (input === null) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    function show(update: JobState<Name>): void {
      if (!signal.aborted) setState({ ...update, from: input });
    }
    runJob(name, input, { signal, onProgress: (progress) => show({ progress }) }).then(
      (value) => show({ value }),
      (error: unknown) => show({ problem: reasonOf(error) }),
    );
    return () => controller.abort();
  }, [name, input]);

  return state.from === input ? state : {};
}
