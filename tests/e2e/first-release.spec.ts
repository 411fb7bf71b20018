import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { endingOn, playUntil, promptOn, waitUntilSaved } from './support/table.ts';

/** A browser's storage and a backup, both written by the app at commit 848385d. */
const FOLDER = 'tests/fixtures/first-release';

async function expectEverything(page) {
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-text-size', 'large');
  await expect(page.getByRole('combobox', { name: 'Language' })).toContainText('Waray');
  await page.getByRole('link', { name: /Continue/ }).click();
  await expect(page.getByRole('dialog')).toContainText('turn 3 of 12');
  await page.keyboard.press('Escape');
  await expect(page.locator('.seat-bar')).toContainText(/Ana.*Ben/);
  await playUntil(page, 'give');
  await waitUntilSaved(page);

  await page.goto('./#/saved');
  await page.locator('.saved-game', { hasText: 'Begoña' }).getByRole('link').click();
  expect(await promptOn(page)).toBe('over');
  await expect(endingOn(page)).toBeVisible();

  for (const [list, name] of [
    ['towns', 'Santo Niño'],
    ['editions', 'Our numbers'],
  ]) {
    await page.goto(`./#/${list}`);
    await page.locator('.stored-item', { hasText: name }).getByRole('link').click();
    await expect(page.getByRole('textbox').first()).toHaveValue(name);
  }

  await page.goto('./#/workshops');
  await page.getByRole('link', { name: /Baha sa Santo Niño.*1 result/ }).click();
  await page.getByRole('radio', { name: 'Action plan' }).check();
  await expect(page.getByRole('textbox', { name: 'Action 1' })).toHaveValue('Clear the canal');
  await expect(page.getByLabel('Funding')).toHaveValue('₱50,000 from the barangay');
}

test('a browser that ran the first release still has everything', async ({ browser, baseURL }) => {
  const profile = JSON.parse(readFileSync(`${FOLDER}/profile.json`, 'utf8'));
  profile.origins[0].origin = new URL(baseURL).origin;
  const context = await browser.newContext({ storageState: profile });
  await expectEverything(await context.newPage());
  await context.close();
});

test('a backup from the first release restores whole', async ({ page }) => {
  await page.goto('./#/backup');
  await page.locator('input[type=file]').setInputFiles(`${FOLDER}/backup.json`);
  await expect(page.getByText('6 items were added')).toBeVisible();
  await expectEverything(page);
});
