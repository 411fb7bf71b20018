import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { missingPackages } from '../../scripts/dependencies.js';
import { hashSources, isBuildFresh, recordBuild } from '../../scripts/freshness.js';
import { scratchFolder } from '../cli/support/run-command.ts';

function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), JSON.stringify(content));
  }
  return root;
}

function builtProject() {
  const root = write(scratchFolder(), { 'src/ui/app.tsx': 1, 'vite.config.ts': 1, 'dist/index.html': 1 });
  recordBuild(hashSources(root), root);
  return root;
}

afterEach(() => vi.unstubAllEnvs());

test('a package is missing if it is absent or stale, unless it is optional', () => {
  const packages = {
    '': {},
    'node_modules/current': { version: '2.0.0' },
    'node_modules/stale': { version: '2.0.0' },
    'node_modules/absent': { version: '2.0.0', dev: true },
    'node_modules/other-platform': { version: '2.0.0', optional: true },
  };
  const root = write(scratchFolder(), {
    'package-lock.json': { packages },
    'node_modules/current/package.json': { version: '2.0.0' },
    'node_modules/stale/package.json': { version: '1.0.0' },
  });
  expect(missingPackages(root)).toEqual(['node_modules/stale', 'node_modules/absent']);
});

test.each([
  ['a source is edited', (root) => write(root, { 'src/ui/app.tsx': 2 })],
  ['a source is deleted', (root) => rmSync(join(root, 'src/ui/app.tsx'))],
  ['a picture is added', (root) => write(root, { 'public/icon.svg': 1 })],
  ['a build setting changes', (root) => write(root, { 'vite.config.ts': 2 })],
  ['dist is deleted', (root) => rmSync(join(root, 'dist'), { recursive: true })],
])('a build is stale once %s', (_change, change) => {
  const root = builtProject();
  change(root);
  expect(isBuildFresh(root)).toBe(false);
});

test('a build stays fresh when only the docs and tests change', () => {
  expect(isBuildFresh(write(builtProject(), { 'README.md': 1, 'tests/app.test.ts': 1 }))).toBe(true);
});

test('the browser is the one in CHROME_PATH, or else one on PATH', () => {
  const folder = write(scratchFolder(), { 'google-chrome': 1, chosen: 1 });
  vi.stubEnv('PATH', folder).stubEnv('CHROME_PATH', '');
  expect(findBrowser()).toBe(join(folder, 'google-chrome'));
  vi.stubEnv('CHROME_PATH', join(folder, 'chosen'));
  expect(findBrowser()).toBe(join(folder, 'chosen'));
});

test('a CHROME_PATH that names nothing is an error', () => {
  vi.stubEnv('CHROME_PATH', join(scratchFolder(), 'absent'));
  expect(findBrowser).toThrow('no such file');
});
