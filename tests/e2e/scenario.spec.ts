import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { SITE } from './support/site.ts';
import { tableOn } from './support/table.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const space = (page, id) => page.locator(`[data-space="${id}"]`);

async function exportedOpening(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).opening;
}

test('a town is built, and its link deals the same game in a fresh profile', async ({ page, browser }) => {
  await page.goto(`${SITE}#/towns`);
  await button(page, 'New town').click();
  await page.getByLabel('Town’s name').fill('Santo Niño');
  for (const [id, type] of [
    [1, 'Market'],
    [8, 'Farm'],
    [20, 'School'],
  ]) {
    await space(page, id).click();
    await button(page, type).click();
    await page.getByLabel('Its real name').fill(`Niño ${type}`);
  }
  await button(page, 'Share or print').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  const checkCode = await page.locator('.scenario-facts dd').last().textContent();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await button(page, 'Start the game').click();
  await button(page, 'Menu').click();
  await expect(page.getByText(`Check code ${checkCode}`)).toBeVisible();

  const guest = await browser.newPage();
  await guest.goto(link.slice(0, -9));
  await expect(guest.getByRole('alert')).toContainText('The end of the link or text is missing');
  await guest.goto(link);
  await expect(guest.getByText(checkCode)).toBeVisible();
  await button(guest, 'Choose roles').click();
  await button(guest, 'Add the Teacher').click();
  await expect(button(guest, 'Start the game')).toBeDisabled();
  await button(guest, 'Remove the Teacher').click();
  await button(guest, 'Start the game').click();
  await expect(space(guest, 1)).toContainText('Niño Market');
  await button(guest, 'Menu').click();
  await button(guest, 'Export the game').click();
  await button(page, 'Export the game').click();
  const opening = await exportedOpening(page);
  expect(opening.deck).toHaveLength(12);
  expect(await exportedOpening(guest)).toEqual(opening);
  await guest.close();
});

test('a game keeps its edition when that is edited and deleted', async ({ page }) => {
  await page.goto('./#/editions');
  await button(page, 'New edition').click();
  await page.getByLabel('Name of the edition').fill('Class 6');
  for (const part of ['Tiles', 'Arrows', 'Climate', 'Development', 'Floods', 'Roles']) {
    await choose(page, part);
    await expectAccessible(page);
  }
  await page.getByRole('group', { name: 'Mayor' }).getByRole('combobox').selectOption('swap');
  await choose(page, 'Floods');
  await button(page, 'Delete Typhoon').click();
  await button(page, 'Delete').click();
  await choose(page, 'Tiles');
  await button(page, 'More: Market').click();
  const editor = page.url();

  await button(page, 'Play').click();
  await choose(page, 'Extreme');
  await expect(page.getByRole('alert')).toContainText('needs 3 floods of the dark shade');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await choose(page, 'Standard');
  await button(page, 'Start the game').click();
  const market = tableOn(page).locator('[data-space]', { hasText: 'Market' });
  await expect(market).toHaveAccessibleName(/4 tokens/);
  const game = page.url();

  await page.goto(editor);
  await button(page, 'More: Market').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await button(page, 'Delete Class 6').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('Class 6')).toHaveCount(0);
  await expectAccessible(page);
  await page.goto(game);
  await page.reload();
  await expect(market).toHaveAccessibleName(/4 tokens/);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').getByText('House rules: Class 6')).toBeVisible();
  await button(page, 'Share or print').click();
  await choose(page, 'Link or QR');
  await expect(page.getByText('works on this device only')).toBeVisible();
});

test('a scenario file opens, and its kit prints one sheet a page on A4 and on Letter', async ({ page }) => {
  await page.goto('./#/scenario');
  await expect(page.getByLabel('Or paste it here')).toBeVisible();
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/formats/scenario-v1.json');
  await expect(page.getByText('Changed from the built-in edition: Tiles.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Print kit').click();
  await expect(page.locator('.kit')).toBeVisible();
  await expectAccessible(page);

  for (const [paper, board, pages, points] of [
    ['A4', '1 sheet', 19, [842, 595]],
    ['Letter', '6 sheets', 25, [792, 612]],
  ]) {
    await choose(page, paper);
    await choose(page, board);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...size]) =>
      size.map((length) => Math.round(Number(length))),
    );
    await expect(page.locator('.kit-page')).toHaveCount(pages);
    expect(sizes).toEqual(Array(pages).fill(points));
  }
});
