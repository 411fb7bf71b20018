import { create } from 'zustand';
import { inEnglish, type Translator } from '../words/translator.ts';

/** The translator of the language in use. */
export const useTranslator = create<{ t: Translator }>(() => ({ t: inEnglish }));

export function useT(): Translator {
  return useTranslator(({ t }) => t);
}
