import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

function fail(command, status, reason = '') {
  console.error(`Failed: ${command}`, reason);
  process.exit(status ?? 1);
}

/** Runs a program in view, and stops this script if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) fail([program, ...args].join(' '), status, error?.message);
}

/** Going through Node needs no shell, which `npm.cmd` would on Windows. */
function npmCommand(args) {
  const script = process.env.npm_execpath ?? '';
  return script.endsWith('npm-cli.js') ? [process.execPath, [script, ...args]] : ['npm', args];
}

export function npm(...args) {
  run(...npmCommand(args));
}

/** Runs npm scripts at once. When all have ended, stops this script if any failed. */
export async function runSideBySide(scripts) {
  const endings = await Promise.all(
    scripts.map((script) => once(spawn(...npmCommand(['run', script]), { stdio: 'inherit' }), 'close')),
  );
  const failed = scripts.filter((_script, index) => endings[index][0] !== 0);
  if (failed.length > 0) fail(failed.join(', '), 1);
}
