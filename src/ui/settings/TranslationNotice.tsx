import type { ReactElement } from 'react';
import { useSettings } from '../../store/settings.ts';
import { TRANSLATION_NOTICE } from '../../i18n/notices.ts';
import { useT } from '../controls/useT.ts';

/** The licence requires its notice with every translation. */
export function TranslationNotice(): ReactElement | null {
  const t = useT();
  const language = useSettings((settings) => settings.language);
  if (language === 'en') return null;
  return (
    <p className="hint">
      {language === 'fil' && t('settings.model-translated')} <span lang="en">{TRANSLATION_NOTICE}</span>
    </p>
  );
}
