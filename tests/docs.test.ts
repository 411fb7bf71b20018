// @vitest-environment happy-dom
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { FRONTS } from '../src/games/index.ts';
import { ADAPTATION_NOTICE, CITATION } from '../src/games/uncertain-waters/rules/notices.ts';
import * as library from '../src/index.ts';
import { SHELL_ROUTES } from '../src/shell/app/routes.ts';
import { TRANSLATION_NOTICE } from '../src/shell/languages/model/notice.ts';

const read = (path) => readFileSync(path, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

function anchorsOf(path) {
  const headings = [...read(path).matchAll(/^#+ (.*)/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link between the pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test('every export of the package is in the library’s page', () => {
  const page = read('docs/library.md');
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});

test('the routes in the manual are the routes of the app', () => {
  const documented = [...read('docs/public-surface.md').matchAll(/`(\/[^`]*)`/g)].map(([, route]) =>
    route.replace(/ID|TEXT/, ':id'),
  );
  const served = [SHELL_ROUTES, ...FRONTS.map(({ routes }) => routes)].flatMap(Object.keys);
  expect(documented.sort()).toEqual(served.sort());
});

test('the README carries the authors’ notices word for word', () => {
  for (const notice of [CITATION, ADAPTATION_NOTICE, TRANSLATION_NOTICE])
    expect(read('README.md')).toContain(notice);
});
