/** Small values in web storage, which is read without waiting. Where it is blocked, they are not kept. */

type Lifetime = 'localStorage' | 'sessionStorage';

const PREFIX = 'uncertain-waters/';

export function readPreference(lifetime: Lifetime, name: string): unknown {
  try {
    return JSON.parse(window[lifetime].getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

export function writePreference(lifetime: Lifetime, name: string, value: unknown): void {
  try {
    window[lifetime].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The value still holds until the page closes.
  }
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
