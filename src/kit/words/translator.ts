import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { MessageKey, Params, Phrase } from './message.ts';
import { englishOf, filipinoOf, isMessageKey } from './registry.ts';

export interface Translator {
  (key: MessageKey, params?: Params): string;
  readonly say: (phrase: Phrase) => string;
  /** A BCP 47 tag, for plurals, numbers and dates. */
  readonly locale: string;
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

/** `patternOf` is asked when a key is first used. A key that it lacks is worded in English, with English plurals. */
export function createTranslator(
  locale: string,
  patternOf: (key: MessageKey) => string | undefined,
): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat | string>();

  function formatOf(key: MessageKey): IntlMessageFormat | string {
    const own = patternOf(key);
    const pattern = own ?? englishOf(key);
    return ICU_SYNTAX.test(pattern)
      ? new IntlMessageFormat(pattern, own ? locale : 'en', undefined, { ignoreTag: true, formatters })
      : pattern;
  }

  function translate(key: MessageKey, params: Params = {}): string {
    const format = formats.get(key) ?? formatOf(key);
    if (isMessageKey(key)) formats.set(key, format);
    if (typeof format === 'string') return format;

    const values: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(params)) {
      values[name] = typeof value === 'number' ? value : say(value);
    }
    return String(format.format<string>(values));
  }

  function say(phrase: Phrase): string {
    return typeof phrase === 'string' ? phrase : translate(phrase.key, phrase.params);
  }

  return Object.assign(translate, { say, locale });
}

export const inEnglish: Translator = createTranslator('en', englishOf);
export const inFilipino: Translator = createTranslator('fil', filipinoOf);
