import './coach.css';
import { House, Pointer, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { changeGame, currentGame } from '../../play.ts';
import { stateOf } from '../../rules/record/game.ts';
import { withoutCoach } from '../../rules/record/unguided.ts';
import { dispatch } from '../../table/store/play.ts';
import { Button, LinkButton } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { cueFor } from './cue.ts';
import { isTimeToEnd } from './guided-game.ts';
import { focusOn, pointAt, selectorOf } from './pointing.ts';
import type { Table } from '../../table/store/table.ts';
import { useRootClass } from '../../../../kit/controls/layout-hooks.ts';
import './words.ts';
import '../../table/words.ts';

function endAfterThisRound(): void {
  const game = currentGame();
  if (game?.options.guided && isTimeToEnd(stateOf(game))) dispatch({ type: 'end-after-round' });
}

function playAlone(): void {
  const game = currentGame();
  if (game) changeGame(withoutCoach(game));
}

function LeaveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();

  const actions = (
    <>
      <Button once onClick={playAlone}>
        {t('guided.play-alone')}
      </Button>
      <LinkButton to="/" icon={House}>
        {t('table.leave')}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={t('guided.leave')} actions={actions} onClose={onClose}>
      <p>{t('guided.leave-help')}</p>
    </Dialog>
  );
}

/** It has a row of its own in the table's layout, so it covers nothing. */
export function Coach({ table }: { table: Table }): ReactElement {
  const t = useT();
  useRootClass('shows-coach');
  const [leaving, setLeaving] = useState(false);
  const { say, control } = cueFor(table);
  const selector = control && selectorOf(control, table);

  useEffect(() => {
    endAfterThisRound();
    return selector ? pointAt(selector) : undefined;
  }, [selector, table]);

  // On a phone, each turn starts with the steps and the players in view.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [table.view.turnsPlayed]);

  return (
    <section className="coach" aria-label={t('guided.coach')}>
      <p aria-live="polite" aria-atomic>
        {t.say(say)}
      </p>
      <div className="coach-buttons">
        <Button icon={Pointer} iconOnly disabled={!selector} onClick={() => selector && focusOn(selector)}>
          {t('guided.show')}
        </Button>
        <Button look="quiet" icon={X} iconOnly onClick={() => setLeaving(true)}>
          {t('guided.leave')}
        </Button>
      </div>
      {leaving && <LeaveDialog onClose={() => setLeaving(false)} />}
    </section>
  );
}
