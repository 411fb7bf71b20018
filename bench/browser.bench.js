/** The built game in Chromium: the first screen's script, the time from a tap to its paint, and the heap. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { addLoneButton, addPlayer, addStopwatch, hurryToEnding, nextSpot, unplugGame } from './in-page.js';
import { median, report, rounded } from './measure.js';

const PORT = 8423;
const THROTTLE = 4;
const TIMED_GAMES = 3;
const CONTROL_TAPS = 100;
const GAMES_IN_A_ROW = 10;
/** Between taps: a quick player's pace, which also lets the guard against double taps pass. */
const PAUSE_MS = 600;
const PLAY_AGAIN = 'Play again on new floods';

async function firstScreenKilobytes(browser, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto(`http://127.0.0.1:${PORT}/`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  await page.close();
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Taps until the page has no next control, and returns the times. */
async function timeTaps(page) {
  const taps = [];
  for (let spot = await page.evaluate(nextSpot); spot; spot = await page.evaluate(nextSpot)) {
    await page.evaluate(() => delete window.lastTap);
    await page.touchscreen.tap(spot.x, spot.y);
    await page.waitForTimeout(PAUSE_MS);
    const tap = await page.evaluate(() => window.lastTap);
    if (!tap) throw new Error(`The tap at ${spot.x}, ${spot.y} made no click`);
    taps.push(tap);
  }
  return taps;
}

function reportTimes(label, times, limit) {
  const slow = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];
  report(`${label}, median of ${times.length}`, `${rounded(median(times))} ms`);
  report(
    `${label}, 95th percentile`,
    `${rounded(slow)} ms`,
    limit && { text: `${limit} ms`, met: slow <= limit },
  );
}

async function openTouchPage(browser) {
  const page = await browser.newPage({
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  return { page, devtools: await page.context().newCDPSession(page) };
}

async function startGame(page, button) {
  await page.getByRole('button', { name: button }).tap();
  await page.locator('.table[data-settled=true]').waitFor();
}

/** Times a page on which a tap plays no move. */
async function timeControlPage(browser, prepare) {
  const { page, devtools } = await openTouchPage(browser);
  await prepare(page);
  await page.evaluate(addStopwatch);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const taps = await timeTaps(page);
  await page.close();
  return taps.map(({ answer }) => answer);
}

/** What the browser and the machine take by themselves. No page can answer sooner. */
function showLoneButton(page) {
  return page.evaluate(addLoneButton, CONTROL_TAPS);
}

/** What the table takes before the rules run or anything is rendered. */
async function showUnpluggedTable(page) {
  await page.goto(`http://127.0.0.1:${PORT}/#/new`);
  await startGame(page, 'Start the game');
  await page.waitForTimeout(PAUSE_MS);
  await page.evaluate(unplugGame, CONTROL_TAPS);
}

const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', String(PORT)]);
await once(server.stdout, 'data');
const browser = await chromium.launch(launchOptions());
try {
  const kilobytes = await firstScreenKilobytes(browser, 'en');
  report('script for the first screen, gzipped', `${rounded(kilobytes, 1)} kB`, {
    text: '150 kB',
    met: kilobytes <= 150,
  });
  report('the same with Filipino loaded', `${rounded(await firstScreenKilobytes(browser, 'fil'), 1)} kB`);

  reportTimes('blank page, tap to paint', await timeControlPage(browser, showLoneButton));
  reportTimes('unplugged table, tap to paint', await timeControlPage(browser, showUnpluggedTable));

  const { page, devtools } = await openTouchPage(browser);
  await page.goto(`http://127.0.0.1:${PORT}/#/new`);
  await page.evaluate(addPlayer);
  await page.evaluate(addStopwatch);

  const taps = [];
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  for (let game = 0; game < TIMED_GAMES; game++) {
    await startGame(page, game === 0 ? 'Start the game' : PLAY_AGAIN);
    await page.waitForTimeout(PAUSE_MS);
    taps.push(...(await timeTaps(page)));
  }
  reportTimes(
    'tap to paint',
    taps.map(({ answer }) => answer),
    50,
  );
  reportTimes(
    'tap to whole table',
    taps.map(({ whole }) => whole),
  );

  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  for (let game = TIMED_GAMES; game < GAMES_IN_A_ROW; game++) {
    await startGame(page, PLAY_AGAIN);
    await page.evaluate(hurryToEnding);
  }
  await devtools.send('HeapProfiler.collectGarbage');
  const megabytes = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  report(`heap after ${GAMES_IN_A_ROW} games`, `${rounded(megabytes, 1)} MB`, {
    text: '50 MB',
    met: megabytes < 50,
  });
} finally {
  await browser.close();
  server.kill();
}
