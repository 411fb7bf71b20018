import type { english } from '../../i18n/en/index.ts';

export type MessageKey = keyof typeof english;

/** A message, or text that a user typed, which is shown as it is. */
export type Phrase = Message | string;

export type Params = Readonly<Record<string, Phrase | number>>;

/** Something to say, kept as data until it is shown, so that it follows a change of language. */
export interface Message {
  readonly key: MessageKey;
  readonly params?: Params;
}

/** ICU message patterns by key. Only English has to be complete. */
export type Catalogue = Readonly<Partial<Record<MessageKey, string>>>;

/** The shape of one topic's translation: the same keys as its English. */
export type TranslationOf<Topic> = Readonly<Record<keyof Topic, string>>;

export function message(key: MessageKey, params?: Params): Message {
  return { key, params };
}

/** "A, B and C", joined with the language's own words. */
export function listOf(items: readonly Phrase[], joiner: 'and' | 'or' = 'and'): Phrase {
  const [first = '', ...rest] = items;
  if (rest.length === 0) return first;
  return message(rest.length === 1 ? `list.${joiner}` : 'list.comma', { first, rest: listOf(rest, joiner) });
}
