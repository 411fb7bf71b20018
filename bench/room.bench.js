/** A room at its limits, all on loopback: the real command, the real laptop tab in Chromium, and phones as sockets. */

import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { io } from 'socket.io-client';
import { launchOptions } from '../scripts/browser.js';
import { report, rounded } from './measure.js';

const PORT = 8427;
const FROZEN_MS = 12_000;
const SEATS = ['mayor', 'drr-officer', 'farmer', 'young-person'];

async function until(holds) {
  for (const start = Date.now(); !holds(); await pause(2))
    if (Date.now() - start > 60_000) throw new Error(`Never: ${holds}`);
}

/** With the options of `shell/room/guest.ts`. */
function phoneOn(port, code) {
  const auth = { code, token: randomUUID() };
  const socket = io(`http://127.0.0.1:${port}`, {
    auth,
    transports: ['websocket'],
    forceNew: true,
    retries: Number.MAX_SAFE_INTEGER,
    ackTimeout: 3000,
    timeout: 5000,
    reconnectionDelay: 500,
    reconnectionDelayMax: 2000,
  });
  const phone = {
    socket,
    bytes: 0,
    say: (saying) => socket.emitWithAck('say', { id: randomUUID(), saying }),
  };
  socket.on('view', (view) =>
    Object.assign(phone, {
      view,
      shownAt: performance.now(),
      bytes: phone.bytes + JSON.stringify(view).length,
    }),
  );
  return phone;
}

async function openRoom(browser) {
  const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(`http://127.0.0.1:${PORT}/#/scenario/4ST6-PARX`);
  for (const name of ['Choose roles', 'Start the game', 'Menu', 'Facilitator’s console']) await press(name);
  await page.getByRole('radio', { name: 'Phones' }).check();
  await press('Let phones join');
  const code = /[\dA-Y]{5}/.exec(await page.locator('.console .button-danger').textContent())[0];
  await page.getByRole('radio', { name: 'Hands' }).check();
  return { page, press, code };
}

/** Each team votes as one, a phone every few milliseconds. A move is timed from the vote that decides it. */
async function wholeGame(browser) {
  const { page, code } = await openRoom(browser);
  const phones = Array.from({ length: 200 }, () => phoneOn(PORT, code));
  await until(() => phones.every(({ view }) => view?.game));
  await Promise.all(phones.map((phone, at) => phone.say({ kind: 'seat', seat: SEATS[at % SEATS.length] })));
  await until(() => phones.every(({ view }) => view.game.seat));
  const times = [];
  let moves = 0;
  for (const phone of phones) phone.bytes = 0;
  for (;;) {
    const { poll } = phones[0].view;
    if (poll && !poll.done)
      await Promise.all(phones.map((phone) => phone.say({ kind: 'answer', poll: poll.id, option: 0 })));
    await pause(150);
    const team = phones.filter(({ view }) => view.game.ballot);
    if (team.length === 0 && (await page.locator('.ending').count()) > 0) break;
    if (team.length === 0) continue;
    const { id, options } = team[0].view.game.ballot;
    const usual = options.findIndex(({ label }) => /^(Volunteering|End)/.test(label));
    const vote = {
      kind: 'vote',
      ballot: id,
      option:
        usual >= 0 ? usual : Math.min(1, options.length - 1) * Number(options[0].label.startsWith('Stay')),
    };
    const majority = options.length === 1 ? 1 : Math.floor(team.length / 2) + 1;
    await Promise.all(team.slice(1, majority).map((phone) => phone.say(vote)));
    await pause(60);
    const start = performance.now();
    await team[0].say(vote);
    await until(() => team.every(({ view }) => view.game.ballot?.id !== id));
    await pause(100);
    times.push(Math.max(...phones.map(({ shownAt }) => shownAt)) - start);
    moves++;
  }
  const slow = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];
  const kilobytes = phones.reduce((sum, { bytes }) => sum + bytes, 0) / phones.length / moves / 1000;
  report(`a move reaches 200 phones, 95th of ${moves}`, `${rounded(slow)} ms`, {
    text: '250 ms',
    met: slow <= 250,
  });
  report('views sent to a phone, a move', `${rounded(kilobytes, 1)} kB`, {
    text: 'under 4 kB',
    met: kilobytes < 4,
  });
  for (const { socket } of phones) socket.disconnect();
  await page.close();
}

/** Links go through a proxy that swallows everything for a while, as a Wi-Fi out of range does. */
async function frozenLinks(browser) {
  const { page, press, code } = await openRoom(browser);
  const links = new Set();
  let frozen = false;
  const proxy = createServer((near) => {
    const far = connect(PORT, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      links.add(
        from
          .on('data', (data) => frozen || to.write(data))
          .on('error', () => to.destroy())
          .on('close', () => frozen || to.destroy()),
      );
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const phones = Array.from({ length: 60 }, () => phoneOn(proxy.address().port, code));
  await press('Ask for predictions');
  await until(() => phones.every(({ view }) => view?.poll));
  frozen = true;
  const votes = Promise.all(
    phones.map((phone) => phone.say({ kind: 'answer', poll: phone.view.poll.id, option: 0 })),
  );
  await pause(FROZEN_MS);
  frozen = false;
  await votes;
  const counted = Number(/\d+/.exec(await page.locator('.console-body > output').textContent())[0]);
  report('votes counted from 60 frozen links', counted, { text: '60', met: counted === 60 });
  for (const { socket } of phones) socket.disconnect();
  for (const link of links) link.destroy();
  proxy.close();
}

// Told that its own network is loopback, the relay opens no other.
const server = spawn(process.execPath, [
  '--import',
  './bench/loopback-only.js',
  'dist/node/cli.js',
  'serve',
  '--port',
  String(PORT),
]);
await once(server.stdout, 'data');
const browser = await chromium.launch(launchOptions());
try {
  await wholeGame(browser);
  const megabytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1000;
  report('the relay’s resident memory after the game', `${rounded(megabytes)} MB`, {
    text: 'under 150 MB',
    met: megabytes < 150,
  });
  await frozenLinks(browser);
} finally {
  await browser.close();
  server.kill();
}
process.exit();
