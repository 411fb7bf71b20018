import { spawnSync } from 'node:child_process';

/** Loaded into the command's process, to say as it exits what all its threads used. */
const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** Runs the real `simulate` command on all cores. */
export function simulate(...options) {
  const argv = ['--import', REPORT_USAGE, 'dist/node/cli.js', 'simulate', '--json', ...options.map(String)];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, argv, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return {
    summary: JSON.parse(stdout),
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}
