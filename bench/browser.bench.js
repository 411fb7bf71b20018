/** The built game in Chromium: the first screen's script, the time from a tap to its paint, and the heap. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { median, report, rounded } from './measure.js';

const PORT = 8423;
const THROTTLE = 4;
const TIMED_GAMES = 3;
const GAMES_IN_A_ROW = 10;

async function firstScreenKilobytes(browser, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(`http://127.0.0.1:${PORT}/`, { waitUntil: 'networkidle' });
  const bodies = await Promise.all(scripts);
  await page.close();
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Runs in the page. A task queued from a frame's callback runs once that frame is painted. */
function recordTapToPaint() {
  window.tapTimes = [];
  function time({ timeStamp }) {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.tapTimes.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  }
  window.addEventListener('click', time, true);
}

/** Runs in the page: the control that a simple player would tap next, or null at the ending. */
function nextControl() {
  const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
  const table = document.querySelector('.table');
  if (!table) return null;
  const { prompt } = table.dataset;
  const guestsWanted = prompt === 'karaoke' && table.querySelectorAll('.pick[aria-pressed=true]').length < 2;
  const mustPick = table.querySelector('.ask-actions .button-primary:disabled');
  const mayWalk = prompt === 'move' && !table.querySelector('.strategy-menu');
  const control =
    last('dialog .button-primary') ??
    (prompt === 'distribute' ? last('.recipients [aria-disabled=false]') : undefined) ??
    (guestsWanted ? last('.pick[aria-pressed=false]') : undefined) ??
    (mustPick || mayWalk ? last('button.offer[data-reach=true], [data-target]') : undefined) ??
    last('.ask-actions .button-primary');
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps at a person's pace, which also lets the guard against double taps pass. */
async function playGame(page) {
  await page.locator('.table').waitFor();
  for (let spot = await page.evaluate(nextControl); spot; spot = await page.evaluate(nextControl)) {
    await page.mouse.click(spot.x, spot.y);
    await page.waitForTimeout(500);
  }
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

  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`http://127.0.0.1:${PORT}/#/new`);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.locator('.table').waitFor();
  await page.evaluate(recordTapToPaint);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });

  for (let game = 1; game <= GAMES_IN_A_ROW; game++) {
    await playGame(page);
    if (game === TIMED_GAMES) {
      const times = (await page.evaluate(() => window.tapTimes)).toSorted((a, b) => a - b);
      const slow = times[Math.ceil(times.length * 0.95) - 1];
      report(`tap to paint, median of ${times.length}`, `${rounded(median(times))} ms`);
      report('tap to paint, 95th percentile', `${rounded(slow)} ms`, { text: '50 ms', met: slow <= 50 });
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    if (game < GAMES_IN_A_ROW) await page.getByRole('button', { name: 'Play again on new floods' }).click();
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
