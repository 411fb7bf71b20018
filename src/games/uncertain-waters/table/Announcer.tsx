import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { describeEvent } from '../rules/narration/events.ts';
import type { Game } from '../rules/record/game.ts';
import { useSession } from '../../../shell/saves/session.ts';
import { useSettings } from '../../../shell/settings/settings.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { playSoundOf } from './sounds.ts';

/** Tells each event to screen readers, and to the ear when sound is on. */
export function Announcer({ game }: { game: Game }): ReactElement {
  const t = useT();
  const { entries, steps } = game.history;
  const last = entries.at(-1);
  const events = last?.kind === 'action' ? (steps.at(-1)?.events ?? []) : [];
  const lines = events.flatMap((event) => describeEvent(event, game)).map(t.say);

  const sound = useEffectEvent(() => {
    if (useSettings.getState().sound && !useSession.getState().resumed) playSoundOf(events);
  });
  useEffect(() => sound(), [entries.length]);

  return (
    <div className="visually-hidden" role="log" aria-label={t('table.announcements')}>
      <p key={entries.length}>{last?.kind === 'undo' ? t('undo.done') : lines.join(' ')}</p>
    </div>
  );
}
