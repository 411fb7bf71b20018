import type { Translator } from '../words/translator.ts';
import { useLanguage } from '../../shell/languages/language.ts';

export function useT(): Translator {
  return useLanguage((language) => language.t);
}
