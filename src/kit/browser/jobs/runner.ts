import { Problem } from '../../files/problem.ts';
import {
  runInSlices,
  type InputOf,
  type JobCall,
  type JobControl,
  type JobTable,
  type ProgressOf,
  type Reply,
  type Request,
  type ResultOf,
} from './job.ts';

export type RunJob<Jobs extends JobTable> = <Name extends keyof Jobs & string>(
  name: Name,
  input: InputOf<Jobs[Name]>,
  control?: JobControl<ProgressOf<Jobs[Name]>>,
) => Promise<ResultOf<Jobs[Name]>>;

/** Both are loaded on demand, the second only where the first fails. */
interface JobSources<Jobs extends JobTable> {
  readonly startWorker: () => Promise<Worker>;
  readonly loadJobs: () => Promise<Jobs>;
}

/** The worker could not start, or stopped working. */
class WorkerLost extends Error {}

let lastId = 0;

function runInWorker(
  worker: Worker,
  call: JobCall,
  { signal, onProgress }: JobControl<unknown>,
): Promise<unknown> {
  const id = ++lastId;
  const send = (request: Request): void => worker.postMessage(request);
  const listening = new AbortController();
  const untilSettled = { signal: listening.signal };

  return new Promise((resolve, reject) => {
    function receive({ data: reply }: MessageEvent<Reply>): void {
      if (reply.id !== id) return;
      if ('progress' in reply) onProgress?.(reply.progress);
      else if ('result' in reply) resolve(reply.result);
      else reject(new Problem(reply.failure.key, reply.failure.params));
    }
    function cancel(): void {
      send({ id, cancel: true });
      reject(signal?.reason);
    }
    signal?.throwIfAborted();
    signal?.addEventListener('abort', cancel, untilSettled);
    worker.addEventListener('message', receive, untilSettled);
    worker.addEventListener('error', () => reject(new WorkerLost()), untilSettled);
    send({ id, start: call });
  }).finally(() => listening.abort());
}

/** Runs jobs in one shared worker. Where there can be none, they run in the page, a slice at a time. */
export function createJobRunner<Jobs extends JobTable>({
  startWorker,
  loadJobs,
}: JobSources<Jobs>): RunJob<Jobs> {
  let shared: Promise<Worker | null> | undefined;

  async function connect(): Promise<Worker> {
    const worker = await startWorker();
    worker.addEventListener('error', () => {
      shared = Promise.resolve(null);
      worker.terminate();
    });
    return worker;
  }

  async function run(call: JobCall, control: JobControl<unknown>): Promise<unknown> {
    const worker = await (shared ??= connect().catch(() => null));
    try {
      if (worker) return await runInWorker(worker, call, control);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
    }
    return runInSlices(await loadJobs(), call, control);
  }

  return (name, input, control = {}) =>
    run({ name, input }, control as JobControl<unknown>) as Promise<never>;
}
