/** Runs a job's generator to its end. */
export function resultOfJob(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}
