/** Small values in web storage, which is read without waiting. Where it is blocked, they are not kept. */

import { isRecord } from '../files/json.ts';

type Lifetime = 'localStorage' | 'sessionStorage';

const PREFIX = 'uncertain-waters/';
const VERSION = 1;

function read(lifetime: Lifetime, name: string): unknown {
  try {
    return JSON.parse(window[lifetime].getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

function write(lifetime: Lifetime, name: string, fields: object): void {
  const document = { format: `uncertain-waters-${name}`, version: VERSION, ...fields };
  try {
    window[lifetime].setItem(PREFIX + name, JSON.stringify(document));
  } catch {
    // The value still holds until the page closes.
  }
}

/** Kept on the device. The caller checks it, and falls back on whatever it cannot use. */
export function readPreference(name: string): unknown {
  return read('localStorage', name);
}

export function writePreference(name: string, fields: object): void {
  write('localStorage', name, fields);
}

function tabValues(): Record<string, unknown> {
  const stored = read('sessionStorage', 'tab');
  return isRecord(stored) && stored.version === VERSION ? stored : {};
}

/** Kept until the tab closes, so that a reload loses none of it. The caller checks it. */
export function readTabValue(name: string): unknown {
  return tabValues()[name] ?? null;
}

export function writeTabValue(name: string, value: unknown): void {
  write('sessionStorage', 'tab', { ...tabValues(), [name]: value });
}

export function erasePreferences(): void {
  for (const lifetime of ['localStorage', 'sessionStorage'] as const) {
    try {
      const storage = window[lifetime];
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    } catch {
      // Blocked storage holds nothing.
    }
  }
}
