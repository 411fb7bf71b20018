import { IntlMessageFormat } from 'intl-messageformat';
import { english } from './en/index.ts';
import type { Catalogue, MessageKey, Params, Phrase } from './message.ts';

export interface Translator {
  (key: MessageKey, params?: Params): string;
  readonly say: (phrase: Phrase) => string;
  /** A BCP 47 tag, for plurals, numbers and dates. */
  readonly locale: string;
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(english, key);
}

/** A key that the catalogue lacks is worded in English, with English plurals. */
export function createTranslator(locale: string, catalogue: Catalogue): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>();

  function formatOf(key: MessageKey): IntlMessageFormat {
    let format = formats.get(key);
    if (!format) {
      const pattern = catalogue[key];
      format = new IntlMessageFormat(pattern ?? english[key], pattern ? locale : 'en', undefined, {
        ignoreTag: true,
      });
      formats.set(key, format);
    }
    return format;
  }

  function translate(key: MessageKey, params: Params = {}): string {
    const values: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(params)) {
      values[name] = typeof value === 'number' ? value : say(value);
    }
    return String(formatOf(key).format<string>(values));
  }

  function say(phrase: Phrase): string {
    return typeof phrase === 'string' ? phrase : translate(phrase.key, phrase.params);
  }

  return Object.assign(translate, { say, locale });
}

export const inEnglish: Translator = createTranslator('en', english);
