import type { ReactElement } from 'react';
import { Send } from 'lucide-react';
import { Button, LinkButton } from '../../../../kit/controls/Button.tsx';
import type { Game } from '../../rules/record/game.ts';
import { isForErrand, sendResult, useErrandState } from './errand.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import './words.ts';

/** At a table's ending: one tap sends the result, now or when the laptop is in reach again. */
export function SendToRoom({ game }: { game: Game }): ReactElement | null {
  const t = useT();
  const errand = useErrandState();
  if (!errand || !isForErrand(errand, game)) return null;
  const state = errand.sent.includes(game.id)
    ? 'sent'
    : errand.unsent.includes(game.id)
      ? 'waiting'
      : 'unsent';
  return (
    <div className="surface row">
      {state === 'unsent' && (
        <Button look="primary" icon={Send} once onClick={() => sendResult(game)}>
          {t('errand.send')}
        </Button>
      )}
      <output>{t(`errand.${state}`)}</output>
      {state === 'sent' && <LinkButton to={`/join/${errand.code}`}>{t('errand.back')}</LinkButton>}
    </div>
  );
}
