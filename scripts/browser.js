import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    ...PROGRAM_NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => folder && join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ];
}

/** The Chrome or Chromium that CHROME_PATH names, or else one that is installed. Undefined if there is none. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  return chosen || usualPlaces().find((path) => existsSync(path));
}

/** With no browser found, Playwright uses its own download. */
export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: ['--disable-background-networking', '--disable-component-update'],
  };
}
