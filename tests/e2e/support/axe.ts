import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** `within` limits it to the part that has changed. Legacy mode spares a second window, which only frames need. */
export async function expectAccessible(page, within = 'html') {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .exclude('iframe')
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
