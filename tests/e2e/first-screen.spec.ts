import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('the first screen fetches under 112 kB of gzipped script', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).waitFor();
  await page.waitForLoadState('networkidle');
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(112_000);
});
