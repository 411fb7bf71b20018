import type { ReactElement } from 'react';
import { useLanguage } from '../../store/language.ts';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { Choices } from '../controls/fields.tsx';

export function LanguageChoices({ hideLabel }: { hideLabel?: boolean }): ReactElement {
  const { t, choices } = useLanguage();
  const language = useSettings((settings) => settings.language);
  return (
    <Choices
      label={t('settings.language')}
      hideLabel={hideLabel}
      value={language}
      options={choices.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => changeSettings({ language: id })}
    />
  );
}
