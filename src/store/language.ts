import { create } from 'zustand';
import { createTranslator, inEnglish, type Translator } from '../i18n/translator.ts';
import { useSettings } from './settings.ts';

export interface LanguageChoice {
  readonly id: string;
  /** In the language itself. */
  readonly name: string;
}

export const BUILT_IN_LANGUAGES: readonly LanguageChoice[] = [
  { id: 'en', name: 'English' },
  { id: 'fil', name: 'Filipino' },
];

export const useLanguage = create<{ t: Translator; choices: readonly LanguageChoice[] }>(() => ({
  t: inEnglish,
  choices: BUILT_IN_LANGUAGES,
}));

async function loadTranslator(language: string): Promise<Translator> {
  if (language !== 'fil') return inEnglish;
  const { filipino } = await import('../i18n/fil/index.ts');
  return createTranslator('fil', filipino);
}

async function switchTo(language: string): Promise<void> {
  const t = await loadTranslator(language).catch(() => inEnglish);
  if (useSettings.getState().language !== language) return;
  document.documentElement.lang = t.locale;
  useLanguage.setState({ t });
}

/** Resolves once the chosen language is ready, and keeps to the setting from then on. */
export function followLanguageSetting(): Promise<void> {
  useSettings.subscribe(({ language }, before) => {
    if (language !== before.language) void switchTo(language);
  });
  return switchTo(useSettings.getState().language);
}
