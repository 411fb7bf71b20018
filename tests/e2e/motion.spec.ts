import { expect, test } from '@playwright/test';
import { answerPrompt, playUntil, startGame } from './support/table.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** Keeps each property that an element animates, by the element's class. */
function watchAnimations() {
  window.animated = {};
  const timing = ['offset', 'computedOffset', 'easing', 'composite'];
  function watch() {
    for (const { effect } of document.getAnimations()) {
      const properties = effect.getKeyframes().flatMap(Object.keys);
      window.animated[effect.target.classList.value] = properties.filter((name) => !timing.includes(name));
    }
    requestAnimationFrame(watch);
  }
  watch();
}

test('play animates only what needs no layout or redrawing, so that no tap waits behind it', async ({
  page,
}) => {
  await startGame(page, { code: '4STE-ST1B' });
  await page.evaluate(watchAnimations);
  const moved = () => page.evaluate(() => Object.keys(window.animated).join(' ').split(' '));

  await playUntil(page, 'roll');
  await answerPrompt(page);
  await expect
    .poll(moved)
    .toEqual(expect.arrayContaining(['board-pawn', 'board-water', 'die', 'tile', 'token-carrier']));

  const properties = await page.evaluate(() => Object.values(window.animated).flat());
  expect(new Set(properties)).toEqual(new Set(['opacity', 'transform']));
});
