import type { ReactElement } from 'react';
import { estimateFinish, type Marks } from '../../analysis/lesson/pace.ts';
import type { PublicView } from '../../engine/state.ts';
import type { Lesson } from '../../record/lesson.ts';
import { Note } from '../controls/Note.tsx';
import { useT } from '../controls/useT.ts';
import { useNow } from './useNow.ts';

export function FinishingTime({
  view,
  lesson,
  marks,
}: {
  view: PublicView;
  lesson: Lesson;
  marks: Marks;
}): ReactElement {
  const t = useT();
  // The clock is read seldom, so a turn may have ended since.
  const now = Math.max(useNow(5000), marks.at(-1) ?? 0);
  const { gameAt, roundAt, minutesOver } = estimateFinish(view, lesson, marks, now);
  const clock = new Intl.DateTimeFormat(t.locale, { timeStyle: 'short' });
  return (
    <Note tone={minutesOver > 0 ? 'warning' : 'info'}>
      <strong>{t('lesson.finish', { time: clock.format(gameAt) })}</strong>{' '}
      {minutesOver > 0 && t('lesson.over-time', { count: minutesOver })}{' '}
      {roundAt < gameAt && t('lesson.round-finish', { time: clock.format(roundAt) })}
    </Note>
  );
}
