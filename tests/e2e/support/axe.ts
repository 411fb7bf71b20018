import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** `within` limits it to the part that has changed. Loading axe costs as much as a check, so a page keeps it. */
export async function expectAccessible(page, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const violations = await page.evaluate(async (include) => {
    const results = await window.axe.run({ include, exclude: 'iframe' }, { resultTypes: ['violations'] });
    return results.violations;
  }, within);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
