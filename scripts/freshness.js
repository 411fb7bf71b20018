import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = /^(src|public|scripts|index\.html|package(-lock)?\.json|tsconfig.*\.json|vite\..*ts)$/;
const RECORD = 'dist/.sources-hash';

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** Hashes contents, since a checkout or a copy makes modification times meaningless. */
export function hashSources(root = '.') {
  const hash = createHash('sha256');
  const sources = readdirSync(root).filter((name) => SOURCES.test(name));
  for (const file of sources.flatMap((name) => filesUnder(join(root, name)))) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

export function recordBuild(sourcesHash, root = '.') {
  writeFileSync(join(root, RECORD), sourcesHash);
}

export function isBuildFresh(root = '.') {
  const record = join(root, RECORD);
  return existsSync(record) && readFileSync(record, 'utf8') === hashSources(root);
}
