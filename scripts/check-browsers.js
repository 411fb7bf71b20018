/** Checks the built scripts and styles, the single file's included, against package.json's `browserslist`. */

import { readdirSync, readFileSync } from 'node:fs';
import { scriptFaults } from './browsers/scripts.js';
import { styleFaults } from './browsers/styles.js';

const scripts = {};
const styles = {};
for (const file of readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter(
  (name) => !name.startsWith('node'),
)) {
  const read = () => readFileSync(`dist/${file}`, 'utf8');
  if (file.endsWith('.js')) scripts[file] = read();
  if (file.endsWith('.css')) styles[file] = read();
  if (!file.endsWith('.html')) continue;
  for (const { 1: tag, 2: code, index } of read().matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs))
    (tag === 'script' ? scripts : styles)[`${file} at ${index}`] = code;
}

const faults = [
  ...scriptFaults(scripts),
  ...Object.entries(styles).flatMap(([file, css]) => styleFaults(css).map((fault) => `${file}: ${fault}`)),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
