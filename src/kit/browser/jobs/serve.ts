import { reasonOf } from '../../files/problem.ts';
import { runInSlices, type JobCall, type JobTable, type Reply, type Request } from './job.ts';

/** The worker's side: returns the handler of its messages. */
export function serveJobs(jobs: JobTable, send: (reply: Reply) => void): (request: Request) => void {
  const running = new Map<number, AbortController>();

  async function start(id: number, call: JobCall): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const onProgress = (progress: unknown): void => send({ id, progress });
      send({ id, result: await runInSlices(jobs, call, { signal: controller.signal, onProgress }) });
    } catch (error) {
      if (!controller.signal.aborted) send({ id, failure: reasonOf(error) });
    } finally {
      running.delete(id);
    }
  }

  return (request) => {
    if ('start' in request) void start(request.id, request.start);
    else running.get(request.id)?.abort();
  };
}
