// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changeSettings, toSettings } from '../../src/store/settings.ts';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/formats/settings-v1.json', 'utf8'));

test('the frozen version 1 settings are read whole, and stored in the same form', () => {
  changeSettings(toSettings(FROZEN));
  expect(JSON.parse(localStorage.getItem('uncertain-waters/settings'))).toEqual(FROZEN);
});

test('a damaged setting falls back by itself', () => {
  expect(toSettings({ ...FROZEN, textSize: 7 })).toMatchObject({
    textSize: 'normal',
    language: 'fil',
    sound: true,
  });
});

test('sound is off until it is asked for', () => {
  expect(toSettings(null).sound).toBe(false);
});
