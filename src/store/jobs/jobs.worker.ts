import type { Request } from '../../platform/jobs/job.ts';
import { serveJobs } from '../../platform/jobs/serve.ts';
import { JOBS } from './jobs.ts';

const handle = serveJobs(JOBS, (reply) => self.postMessage(reply));
self.addEventListener('message', ({ data }: MessageEvent<Request>) => handle(data));
