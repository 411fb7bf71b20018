/** Makes sure that the browser tests have a browser, or fails. */

import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser, HEADLESS_SHELL } from './browser.js';
import { npm, run } from './run.js';

function isRootOnDebian() {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

const found = findBrowser([HEADLESS_SHELL]) ?? chromium.executablePath();
if (existsSync(found)) {
  console.log(`The browser tests will use ${found}`);
} else if (isRootOnDebian()) {
  console.log(`No Chrome or Chromium was found. Installing Debian’s ${HEADLESS_SHELL} package…`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qq', '--no-install-recommends', HEADLESS_SHELL], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
} else {
  console.log('No Chrome or Chromium was found (CHROME_PATH can name one). Downloading Playwright’s…');
  npm('exec', '--', 'playwright', 'install', 'chromium');
}
