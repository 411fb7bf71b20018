import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'];

/** Chromium without its windows, on which the browser tests take a third less time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

function onPath(name) {
  const { PATH = '' } = process.env;
  return PATH.split(delimiter).map((folder) => folder && join(folder, name));
}

function usualPlaces() {
  const { PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    ...PROGRAM_NAMES.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    ...onPath(HEADLESS_SHELL),
  ];
}

/** The Chrome or Chromium that CHROME_PATH names, or else one that is installed. Undefined if there is none. */
export function findBrowser(preferred = []) {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  return chosen || [...preferred.flatMap(onPath), ...usualPlaces()].find((path) => existsSync(path));
}

/** With no browser found, Playwright uses its own download. */
export function launchOptions(preferred = []) {
  return {
    executablePath: findBrowser(preferred),
    args: ['--disable-background-networking', '--disable-component-update'],
  };
}
