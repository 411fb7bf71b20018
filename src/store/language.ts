import { create } from 'zustand';
import type { Catalogue } from '../i18n/message.ts';
import { createTranslator, inEnglish, type Translator } from '../i18n/translator.ts';
import { onStorageChange } from '../platform/storage.ts';
import { addedLanguages, LANGUAGES_SHELF, type LanguageChoice } from './language-summary.ts';
import { useSettings } from './settings.ts';

interface Language {
  readonly t: Translator;
  /** The page's `lang`. */
  readonly code: string;
}

export const BUILT_IN_LANGUAGES = [
  { id: 'en', name: 'English' },
  { id: 'fil', name: 'Filipino' },
] as const;

/** `id` is the language in use: English where the chosen one is gone or cannot be loaded. */
export const useLanguage = create<{ id: string; t: Translator; added: readonly LanguageChoice[] }>(() => ({
  id: 'en',
  t: inEnglish,
  added: [],
}));

async function loadFilipino(): Promise<Catalogue> {
  return (await import('../i18n/fil/index.ts')).filipino;
}

async function loadLanguage(id: string): Promise<Language> {
  if (id === 'en') return { t: inEnglish, code: id };
  if (id === 'fil') return { t: createTranslator(id, await loadFilipino()), code: id };
  const pack = await (await import('./language-packs.ts')).loadPack(id);
  const { translatorOf } = await import('../files/language/pack.ts');
  return { t: translatorOf(pack, pack.base === 'fil' ? await loadFilipino() : {}), code: pack.code || pack.base };
}

async function loadChosen(): Promise<void> {
  const id = useSettings.getState().language;
  const loaded = await loadLanguage(id).catch(() => null);
  if (useSettings.getState().language !== id) return;
  document.documentElement.lang = loaded?.code ?? 'en';
  useLanguage.setState(loaded ? { id, t: loaded.t } : { id: 'en', t: inEnglish });
}

async function listAdded(): Promise<void> {
  useLanguage.setState({ added: await addedLanguages() });
}

/** Resolves once the chosen language is ready, and keeps to the setting and the stored languages from then on. */
export function followLanguageSetting(): Promise<void> {
  useSettings.subscribe((settings, before) => {
    if (settings.language !== before.language) void loadChosen();
  });
  onStorageChange(({ shelf }) => {
    if (shelf === LANGUAGES_SHELF || shelf === null) void Promise.all([listAdded(), loadChosen()]);
  });
  void listAdded();
  return loadChosen();
}
