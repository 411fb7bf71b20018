import type { ReactElement } from 'react';
import { signed } from '../../../../kit/numbers/numbers.ts';
import { begunUnderOtherRules } from '../../../../shell/saves/model/played.ts';
import { floodsLeft } from '../../rules/engine/queries.ts';
import { personName } from '../../rules/narration/names.ts';
import { tellStory } from '../../rules/narration/story.ts';
import type { Game } from '../../rules/record/game.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { Note } from '../../../../kit/controls/Note.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { PlaceCounts } from '../PlaceCounts.tsx';
import { useTable } from '../table-context.ts';
import { LoggedTurn } from './LogDialog.tsx';

export function RecapDialog({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const t = useT();
  const { view, seats, player } = useTable();
  const lastTurn = tellStory(game.history, game).at(-1);
  const resume = (
    <Button look="primary" once data-autofocus onClick={onClose}>
      {t('recap.resume')}
    </Button>
  );
  return (
    <Dialog title={t('recap.title')} actions={resume} onClose={onClose}>
      {begunUnderOtherRules(game) && <Note tone="warning">{t('recap.other-rules')}</Note>}
      <p>
        {t(game.options.guided ? 'recap.guided' : 'recap.summary', {
          turn: view.turnsPlayed + 1,
          turns: view.turnCount,
          who: personName(seats, player.role),
          development: signed(view.development),
          floods: floodsLeft(view),
        })}
      </p>
      <PlaceCounts locations={view.locations} />
      {lastTurn && <LoggedTurn story={lastTurn} />}
    </Dialog>
  );
}
