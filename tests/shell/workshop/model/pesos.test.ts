import { expect, test } from 'vitest';
import { costIn } from '../../../../src/shell/workshop/model/pesos.ts';

test.each([
  ['₱50,000', 50_000],
  [' PHP 50 000.00', 50_000],
  ['50k', 50_000],
  ['1.5M', 1_500_000],
  ['', undefined],
  ['1.5', null],
  ['-3', null],
  ['1,5M', null],
  ['₱', null],
])('%j is a cost of %s', (typed, cost) => {
  expect(costIn(typed)).toBe(cost);
});
