import { spawnSync } from 'node:child_process';

/** Runs a program in view, and stops this script if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (status === 0) return;
  console.error(`Failed: ${[program, ...args].join(' ')}`, error?.message ?? '');
  process.exit(status ?? 1);
}

/** Going through Node needs no shell, which `npm.cmd` would on Windows. */
export function npm(...args) {
  const script = process.env.npm_execpath ?? '';
  if (script.endsWith('npm-cli.js')) run(process.execPath, [script, ...args]);
  else run('npm', args);
}
