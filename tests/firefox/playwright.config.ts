import { defineConfig } from '@playwright/test';
import chromiumConfig from '../../playwright.config.ts';

/** Drives a stock Firefox over WebDriver BiDi. FIREFOX_PATH names one that is not Debian's. */
export default defineConfig({
  ...chromiumConfig,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  use: {
    baseURL: chromiumConfig.use.baseURL,
    viewport: { width: 1280, height: 720 },
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr' },
    screenshot: 'on',
  },
  webServer: chromiumConfig.webServer && { ...chromiumConfig.webServer, cwd: '../..' },
});
