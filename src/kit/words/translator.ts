import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { english } from '../../i18n/en/index.ts';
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

/** A pattern with neither of ICU's special characters is its own text, and needs no parsing. */
const ICU_SYNTAX = /[{']/;

function remembered<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    const key = JSON.stringify(args);
    const value = made.get(key) ?? make(...args);
    made.set(key, value);
    return value;
  };
}

/** These are slow to make, and each message would otherwise make its own. */
const formatters: Formatters = {
  getNumberFormat: remembered(
    (locale, options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
  ),
  getDateTimeFormat: remembered((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: remembered((locale, options) => new Intl.PluralRules(locale, options)),
};

/** A key that the catalogue lacks is worded in English, with English plurals. */
export function createTranslator(locale: string, catalogue: Catalogue): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>();

  function formatOf(key: MessageKey): IntlMessageFormat {
    let format = formats.get(key);
    if (!format) {
      const pattern = catalogue[key];
      format = new IntlMessageFormat(pattern ?? english[key], pattern ? locale : 'en', undefined, {
        ignoreTag: true,
        formatters,
      });
      formats.set(key, format);
    }
    return format;
  }

  function translate(key: MessageKey, params: Params = {}): string {
    const pattern = catalogue[key] ?? english[key];
    if (!ICU_SYNTAX.test(pattern)) return pattern;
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
