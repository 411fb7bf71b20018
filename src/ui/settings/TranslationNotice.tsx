import type { ReactElement } from 'react';

import { TRANSLATION_NOTICE } from '../../i18n/notices.ts';
import { useLanguage } from '../../store/language.ts';

/** The licence requires its notice with every translation. */
export function TranslationNotice(): ReactElement | null {
  const { t, id: language } = useLanguage();
  if (language === 'en') return null;
  return (
    <p className="hint">
      {language === 'fil' && t('settings.model-translated')} <span lang="en">{TRANSLATION_NOTICE}</span>
    </p>
  );
}
