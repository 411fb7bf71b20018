import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The oldest version of each browser that the product runs in, from package.json's `browserslist`. */
export const FLOOR = Object.fromEntries(browserslist.map((query) => query.split(' >= ')));

/** The same, as the bundler names them. */
export const BUILD_TARGET = Object.entries(FLOOR).map(
  ([name, version]) => name.replace('_saf', '') + version,
);
