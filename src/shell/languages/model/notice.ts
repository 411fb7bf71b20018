/** The licence requires this word for word, so it is never translated. */
export const TRANSLATION_NOTICE =
  'This translation was not created by the original authors. The authors shall not be liable for any content or error in this translation.';
