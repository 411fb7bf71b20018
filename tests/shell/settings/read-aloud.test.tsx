import { act, renderHook } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../../../src/shell/settings/settings.ts';
import { useHasVoice, useReadAloud } from '../../../src/shell/settings/read-aloud.ts';
import { voiceFor } from '../../../src/kit/browser/speech.ts';

function deviceWith(...voices) {
  const speak = vi.fn();
  vi.stubGlobal('speechSynthesis', { getVoices: () => voices, speak, cancel: vi.fn() });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  return speak;
}
const NETWORK = { lang: 'en-US', localService: false, default: true };
const LOCAL = { lang: 'en_GB', localService: true };

afterEach(() => {
  vi.unstubAllGlobals();
  act(() => changeSettings({ readAloud: false }));
});

test('nothing is read until the setting is on, and then by the device’s own voice', () => {
  const speak = deviceWith(NETWORK, LOCAL);
  renderHook(() => useReadAloud(() => ['Typhoon', '.']));
  expect(speak).not.toHaveBeenCalled();
  act(() => changeSettings({ readAloud: true }));
  expect(speak.mock.calls).toEqual([[expect.objectContaining({ text: 'Typhoon.', voice: LOCAL })]]);
});

test('a network voice or another language’s is never used', () => {
  const speak = deviceWith(NETWORK, { lang: 'tl-PH', localService: true });
  changeSettings({ readAloud: true });
  renderHook(() => useReadAloud(() => ['Typhoon']));
  expect(speak).not.toHaveBeenCalled();
  expect(renderHook(useHasVoice).result.current).toBe(false);
  expect(voiceFor('fil').lang).toBe('tl-PH');
});
