/** The built game in Chromium: the first screen's script, a step of play against chessground, elements and heap. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { addPlayer, hurryToEnding, nextSpot } from './in-page.js';
import { report, rounded } from './measure.js';
import { CHESS_CLICKS, showChess } from './peer/chess.js';

const PORT = 8423;
const CODE = '4ST6-PARX';
const WINDOW_MS = 520;
const TIMED_ROUNDS = 2;
const GAMES_IN_A_ROW = 10;
const PARTS = ['TaskDuration', 'ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

async function weighed(scripts) {
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  return {
    count: scripts.length,
    kilobytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000,
  };
}

/** The scripts fetched for the first screen, and then by the two taps to a table. */
async function scriptsFetched(browser) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto(`http://127.0.0.1:${PORT}/`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  const firstScreen = await weighed(scripts.splice(0));
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.locator('.table').waitFor();
  const toTable = await weighed(scripts);
  await page.close();
  return { firstScreen, toTable };
}

async function openPage(browser) {
  const page = await browser.newPage({
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { page, devtools };
}

/** The page thread's processor time for each of `PARTS`, from a click until the window closes. */
async function timeClick({ page, devtools }, { x, y }) {
  async function spent() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return PARTS.map((part) => metrics.find(({ name }) => name === part).value * 1000);
  }
  await page.mouse.move(x, y);
  await page.waitForTimeout(60);
  const before = await spent();
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(WINDOW_MS);
  return (await spent()).map((value, at) => value - before[at]);
}

async function timePeer(browser) {
  const tab = await openPage(browser);
  await showChess(tab.page);
  const clicks = [];
  for (const spot of CHESS_CLICKS) clicks.push(await timeClick(tab, spot));
  if ((await tab.page.evaluate(() => window.moves)) * 2 !== clicks.length)
    throw new Error('The peer missed a move');
  await tab.page.close();
  return clicks;
}

async function timePlay(tab) {
  const { page } = tab;
  const steps = [];
  let elements = 0;
  while (!(await page.locator('h1').textContent()).startsWith(`Round ${TIMED_ROUNDS + 1}`)) {
    steps.push(await timeClick(tab, await page.evaluate(nextSpot)));
    elements = Math.max(elements, await page.evaluate(() => document.querySelectorAll('*').length));
  }
  return { steps, elements };
}

function reportMeans(label, rows) {
  const [all, script, style, layout] = PARTS.map(
    (_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length,
  );
  const parts = Object.entries({ script, style, layout }).map(
    ([name, time]) => `${name} ${rounded(time, 1)}`,
  );
  report(`${label}, mean of ${rows.length}`, `${rounded(all, 1)} ms (${parts.join(', ')})`);
  return all;
}

const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', String(PORT)]);
await once(server.stdout, 'data');
const browser = await chromium.launch(launchOptions());
try {
  const { firstScreen, toTable } = await scriptsFetched(browser);
  report('script for the first screen, gzipped', `${rounded(firstScreen.kilobytes, 1)} kB`, {
    text: 'under 112 kB',
    met: firstScreen.kilobytes < 112,
  });
  report(
    'script from there to a table, gzipped',
    `${rounded(toTable.kilobytes)} kB in ${toTable.count} files`,
  );
  const peer = reportMeans('a click in chessground', await timePeer(browser));

  const tab = await openPage(browser);
  const { page, devtools } = tab;
  const press = (name) => page.getByRole('button', { name }).click();
  await page.goto(`http://127.0.0.1:${PORT}/#/scenario/${CODE}`);
  await press('Choose roles');
  await press('Start the game');
  await page.locator('.table').waitFor();
  await page.evaluate(addPlayer);
  const { steps, elements } = await timePlay(tab);
  const ratio = reportMeans('a step of play', steps) / peer;
  report('ratio', `${rounded(ratio, 2)}×`, { text: '2.5× or less', met: ratio <= 2.5 });
  report('most elements on the page', elements, { text: '600 or fewer', met: elements <= 600 });

  for (let game = 1; game <= GAMES_IN_A_ROW; game++) {
    await page.evaluate(hurryToEnding);
    await press('Play again on new floods');
    await page.locator('.table').waitFor();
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
