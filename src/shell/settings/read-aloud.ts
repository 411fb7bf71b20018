import { useEffect, useSyncExternalStore } from 'react';
import type { Phrase } from '../../kit/words/message.ts';
import { onVoicesChange, speak, voiceFor } from '../../kit/browser/speech.ts';
import { useSettings } from './settings.ts';
import { useT } from '../../kit/controls/useT.ts';

export function useHasVoice(): boolean {
  const { locale } = useT();
  return useSyncExternalStore(onVoicesChange, () => voiceFor(locale) !== undefined);
}

/** Says these words whenever they change, if the setting is on. */
export function useReadAloud(wordsOf: () => readonly Phrase[]): void {
  const t = useT();
  const text = useSettings(({ readAloud }) => readAloud)
    ? wordsOf()
        .map(t.say)
        .join(' ')
        .replace(/ (?=[.?])/g, '')
    : '';
  useEffect(() => {
    const voice = text === '' ? undefined : voiceFor(t.locale);
    return voice && speak(text, voice);
  }, [text, t]);
}
