import {
  fromLanguageDocument,
  LANGUAGE,
  toLanguageDocument,
  toPack,
  type LanguagePack,
} from '../../files/language/pack.ts';
import { freshId } from '../../platform/ids.ts';
import { createShelf } from '../../platform/shelf.ts';
import { askToKeepStorage } from '../../platform/storage.ts';
import { addedLanguages, LANGUAGES_SHELF, languageSummarySchema, type LanguageChoice } from './summary.ts';
import { changeSettings, useSettings } from '../settings.ts';

export const languageShelf = createShelf({
  name: LANGUAGES_SHELF,
  format: LANGUAGE,
  missing: 'languages.missing',
  toDocument: toLanguageDocument,
  fromDocument: fromLanguageDocument,
  summarise: ({ name, texts }) => ({ name, texts: texts.length }),
  summarySchema: languageSummarySchema,
});

export const loadPack = languageShelf.open;

export function namesakeIn(added: readonly LanguageChoice[], name: string): LanguageChoice | undefined {
  return added.find((other) => other.name.toLowerCase() === name.trim().toLowerCase());
}

/** Stores a language, in place of one with the same name, and switches to it. */
export async function adoptLanguage(draft: LanguagePack): Promise<void> {
  const pack = toPack(draft);
  void askToKeepStorage();
  const id = namesakeIn(await addedLanguages(), pack.name)?.id ?? freshId();
  await languageShelf.save(id, pack);
  changeSettings({ language: id });
}

export function removeLanguage(id: string): Promise<void> {
  if (useSettings.getState().language === id) changeSettings({ language: 'en' });
  return languageShelf.remove(id);
}
