import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/**
 * Bundles the command for the current test file, to run it as a real process with real worker threads.
 * It is built under node_modules, where its dependencies resolve.
 */
export function builtCommand() {
  const built = { site: '', path: '' };
  beforeAll(async () => {
    built.site = mkdtempSync(resolve('node_modules/.built-command-'));
    built.path = join(built.site, 'node/cli.js');
    writeFileSync(join(built.site, 'package.json'), '{ "type": "module" }');
    const outDir = join(built.site, 'node');
    await build({ configFile: 'vite.node.config.ts', logLevel: 'warn', build: { outDir } });
  });
  afterAll(() => rmSync(built.site, { recursive: true, force: true }));
  return built;
}
