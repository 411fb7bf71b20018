import type { Translator } from '../../i18n/translator.ts';
import { useLanguage } from '../../store/languages/language.ts';

export function useT(): Translator {
  return useLanguage((language) => language.t);
}
