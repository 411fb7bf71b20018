/** Speech by a voice on the device. A network voice would send the words away, so none is ever used. */

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Android calls Filipino "fil", and Apple "tl". */
const languageOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0]?.replace(/^tl$/, 'fil') ?? '';

export function voiceFor(locale: string): SpeechSynthesisVoice | undefined {
  const voices = synthesis()?.getVoices() ?? [];
  const fitting = voices.filter(
    (voice) => voice.localService && languageOf(voice.lang) === languageOf(locale),
  );
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** Browsers list their voices some time after the page opens. */
export function onVoicesChange(listener: () => void): () => void {
  synthesis()?.addEventListener?.('voiceschanged', listener);
  return () => synthesis()?.removeEventListener?.('voiceschanged', listener);
}

/** Returns how to stop it. */
export function speak(text: string, voice: SpeechSynthesisVoice): () => void {
  synthesis()?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return () => synthesis()?.cancel();
}
