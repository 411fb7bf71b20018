import { useEffect, useState } from 'react';
import type { InputOf, JobTable, ProgressOf, ResultOf } from '../browser/jobs/job.ts';
import type { Loaded } from './useLoaded.ts';
import type { RunJob } from '../browser/jobs/runner.ts';
import { reasonOf } from '../files/problem.ts';

export interface JobState<Job extends JobTable[string]> extends Loaded<ResultOf<Job>> {
  /** The latest, while the job runs. */
  readonly progress?: ProgressOf<Job>;
}

/**
 * Runs a job off the page's thread. `input` must keep its identity between renders: a new one starts the job
 * afresh, and null cancels it, as does leaving the screen.
 */
type UseJob<Jobs extends JobTable> = <Name extends keyof Jobs & string>(
  name: Name,
  input: InputOf<Jobs[Name]> | null,
) => JobState<Jobs[Name]>;

export function createJobHook<Jobs extends JobTable>(runJob: RunJob<Jobs>): UseJob<Jobs> {
  return function useJob<Name extends keyof Jobs & string>(
    name: Name,
    input: InputOf<Jobs[Name]> | null,
  ): JobState<Jobs[Name]> {
    const [state, setState] = useState<JobState<Jobs[Name]> & { from?: unknown }>({});

    useEffect(() => {
      if (input === null) return undefined;
      const controller = new AbortController();
      const { signal } = controller;
      function show(update: JobState<Jobs[Name]>): void {
        if (!signal.aborted) setState({ ...update, from: input });
      }
      runJob(name, input, { signal, onProgress: (progress) => show({ progress }) }).then(
        (value) => show({ value }),
        (error: unknown) => show({ problem: reasonOf(error) }),
      );
      return () => controller.abort();
    }, [name, input]);

    return state.from === input ? state : {};
  };
}
