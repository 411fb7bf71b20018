import { readdirSync, readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { philippines } from '../src/games/uncertain-waters/rules/edition/philippines.ts';
import { faultOfText, placeholdersOf } from '../src/shell/languages/model/pattern.ts';
import { english } from '../src/i18n/en/index.ts';
import { filipino } from '../src/i18n/fil/index.ts';
import { createTranslator, inEnglish } from '../src/kit/words/translator.ts';

const keys = Object.keys(english);
const inFilipino = createTranslator('fil', filipino);

function sourceIn(folder, wanted = (_path) => true) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && wanted(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
    .join('\n');
}

describe.each([
  ['en', english],
  ['fil', filipino],
])('%s', (folder, catalogue) => {
  const entries = Object.entries<string>(catalogue);

  test('has every key, each defined once', () => {
    const defined = [...sourceIn(`src/i18n/${folder}`).matchAll(/^ {2}'([^']+)':/gm)].map(([, key]) => key);
    expect(defined.filter((key, at) => defined.indexOf(key) !== at)).toEqual([]);
    expect(defined.sort()).toEqual([...keys].sort());
    expect(Object.keys(catalogue).sort()).toEqual([...keys].sort());
  });

  test('every text is sound ICU with the placeholders of its English', () => {
    const faults = entries.flatMap(([key, text]) => {
      const fault = faultOfText(text, english[key]);
      return fault ? [`${key}: ${inEnglish.say(fault)}`] : [];
    });
    expect(faults).toEqual([]);
  });

  test('every text survives a spreadsheet: none is empty, padded, or quotes with an apostrophe', () => {
    expect(entries.filter(([, text]) => text === '' || text !== text.trim() || /'[{}#']/.test(text))).toEqual(
      [],
    );
  });
});

test('Filipino shows no value that English only counts by', () => {
  const shown = (text) => [...placeholdersOf(text).shown].sort().join();
  expect(keys.filter((key) => shown(english[key]) !== shown(filipino[key]))).toEqual([]);
});

test('every key is used, by name or through a template', () => {
  const code = sourceIn('src', (path) => !/^i18n.(en|fil)/.test(path));
  const named = new Set([...code.matchAll(/['"`]([\w-]+\.[\w.-]+)['"`]/g)].map(([, key]) => key));
  // A template needs a fixed part of its own, or it would vouch for every key.
  const templates = [...code.matchAll(/`((?:[\w.-]|\$\{[^}`]*\})+)`/g)]
    .map(([, template = '']) => template.split(/\$\{[^}]*\}/))
    .filter((parts) => parts.length > 1 && parts.some((part) => /\w\.|\.\w/.test(part)))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('[\\w.-]+')}$`));
  for (const { id } of philippines.strategies) named.add(`strategy.${id}`);
  for (const { id } of philippines.floodCards) named.add(`flood.${id}`);

  expect(keys.filter((key) => !named.has(key) && !templates.some((template) => template.test(key)))).toEqual(
    [],
  );
});

test('English counts one thing apart from the rest', () => {
  expect([0, 1, 2].map((count) => inEnglish('amount.dice', { count }))).toEqual([
    '0 dice',
    '1 die',
    '2 dice',
  ]);
});

test('Filipino links a number with "na" where it ends in 4, 6 or 9', () => {
  const counted = [1, 2, 4, 6, 9, 10, 14].map((count) => inFilipino('amount.tokens', { count }));
  expect(counted).toEqual([
    '1 token',
    '2 token',
    '4 na token',
    '6 na token',
    '9 na token',
    '10 token',
    '14 na token',
  ]);
});

test('Filipino never uses its "one" form, which also covers 2 and 3, to mean a single thing', () => {
  const meansSingle = (element) =>
    element.type === TYPE.plural &&
    element.options.one &&
    !element.options.one.value.some(({ type }) => type !== TYPE.literal);
  expect(keys.filter((key) => parse(filipino[key], { ignoreTag: true }).some(meansSingle))).toEqual([]);
});

test('a key that a language lacks is worded in English, with English plurals', () => {
  expect(createTranslator('fil', {})('amount.dice', { count: 2 })).toBe('2 dice');
});
