import './facilitate.css';
import { useEffectEvent, useLayoutEffect, type ReactElement } from 'react';
import { draftLesson } from '../../store/lesson/start.ts';
import { changeDraft, useSetupDraft } from '../../store/setup/draft.ts';
import { LessonFields } from '../console/LessonFields.tsx';
import { useT } from '../controls/useT.ts';
import { Setup } from '../setup/SetupScreen.tsx';

export function LessonScreen(): ReactElement | null {
  const t = useT();
  const options = useSetupDraft((draft) => draft.options);
  const begin = useEffectEvent(() => draftLesson(t));
  useLayoutEffect(() => begin(), []);
  if (!options.lesson) return null;
  return (
    <Setup title={t('lesson.title')} back="/facilitate">
      <div className="surface lesson-times">
        <p>{t('lesson.setup-help')}</p>
        <LessonFields
          lesson={options.lesson}
          onChange={(lesson) => changeDraft({ options: { ...options, lesson } })}
        />
      </div>
    </Setup>
  );
}
