import { expect, test } from 'vitest';
import { scriptFaults } from '../../scripts/browsers/scripts.js';
import { styleFaults } from '../../scripts/browsers/styles.js';

test.each([
  'class A { static {} }',
  '/(?<!a)b/.test(c)',
  'new RegExp("(?<=a)b")',
  'list.toSorted()',
  'list.findLast(odd)',
  'Object.groupBy(list, odd)',
  'new CompressionStream("gzip")',
  'element.checkVisibility()',
])('the check of scripts refuses %s', (code) => {
  expect(scriptFaults({ 'a.js': code })).toHaveLength(1);
});

test.each([
  'a:has(b) { color: red }',
  '@container (min-width: 1px) { a { color: red } }',
  '@media (width <= 700px) { a { color: red } }',
  'a { height: 100dvh }',
  'a { width: 5cqw }',
  'a { translate: 1px }',
  'a { overflow: clip }',
  'a { color: color-mix(in srgb, red, blue) }',
  'a { b { color: red } }',
])('the check of styles refuses %s', (css) => {
  expect(styleFaults(css)).toHaveLength(1);
});

test('old features, fallbacks and prefixes pass', () => {
  expect(scriptFaults({ 'a.js': 'class A { #b = list.at(-1)?.map(f) ?? structuredClone(c) }' })).toEqual([]);
  expect(styleFaults('a:is(b) { height: 100vh; height: 100dvh; -webkit-mask: none; mask: none }')).toEqual(
    [],
  );
});
