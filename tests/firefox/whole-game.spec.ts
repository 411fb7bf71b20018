import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { playToEnding, playUntil, promptOn, reloadAndResume } from '../e2e/support/table.ts';

const ADDRESSES = { served: './', 'from the single file': pathToFileURL('dist/uncertain-waters.html').href };

for (const [way, address] of Object.entries(ADDRESSES)) {
  test(`Firefox plays a whole game ${way}, with a reload and the debrief`, async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(address);
    await page.getByRole('link', { name: 'New game' }).click();
    await page.getByRole('button', { name: 'Start the game' }).click();

    await playUntil(page, 'flood');
    await reloadAndResume(page);
    expect(await promptOn(page)).toBe('flood');
    await page.screenshot({ path: test.info().outputPath('flood.png') });
    await playToEnding(page);

    await page.locator('a[href^="#/debrief/"]').click();
    await expect(page.getByRole('heading', { name: /feel/ })).toBeVisible();
    expect(errors).toEqual([]);
  });
}
