/** Makes the README's picture from the built game: `npm run screenshot`. */

import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launchOptions } from './browser.js';
import { isBuildFresh } from './freshness.js';
import { npm } from './run.js';

/** The Young Person has just rolled for a flood, in the second round of this example. */
const MOVES_PLAYED = 60;

if (!isBuildFresh()) npm('run', 'build');
const transcript = JSON.parse(
  readFileSync('tests/fixtures/transcripts/uncertain-waters/privileges.json', 'utf8'),
);
const buffer = Buffer.from(JSON.stringify({ ...transcript, moves: transcript.moves.slice(0, MOVES_PLAYED) }));

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  locale: 'en',
  reducedMotion: 'reduce',
});
const press = (name) => page.getByRole('button', { name }).click();

await page.goto(`${pathToFileURL('dist/uncertain-waters.html').href}#/saved`);
await press('Import');
await page
  .locator('input[type=file]')
  .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
await press('Play on');
await press('Continue');
await press('Stay here');

await page.screenshot({ path: 'docs/table.png' });
await browser.close();
