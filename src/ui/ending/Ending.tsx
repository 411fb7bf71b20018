import './ending.css';
import { Presentation, Repeat, ScrollText, Shuffle, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { createSeed } from '../../edition/game-code.ts';
import { freshRandom, freshStamp } from '../../platform/ids.ts';
import { forgetsAfterAWeek } from '../../platform/storage.ts';
import { stateOf, type Game } from '../../record/game.ts';
import { rematchOnNewFloods, rematchOnSameFloods } from '../../record/rematch.ts';
import { beginGame } from '../../store/session.ts';
import { BackupOffer } from '../backup/BackupOffer.tsx';
import { ConsoleButton } from '../console/ConsoleButton.tsx';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Note, ProblemNote } from '../controls/Note.tsx';
import { Page } from '../controls/Page.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useT } from '../controls/useT.ts';
import { Invitation } from '../guided/Invitation.tsx';
import { GameExport } from '../saves/GameExport.tsx';
import { LogDialog } from '../table/dialogs/LogDialog.tsx';
import { GameTags } from '../table/GameTags.tsx';
import { SendResultButton } from '../workshops/SendResultButton.tsx';
import { BeforeAndAfter } from './BeforeAndAfter.tsx';
import { EndingCard } from './EndingCard.tsx';
import { PlacesNamed } from './PlacesNamed.tsx';
import { WhatIfNote } from './WhatIfNote.tsx';

export function Ending({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<'log' | 'export' | null>(null);
  const { problem, attempt } = useAttempt();
  const view = stateOf(game);
  const close = (): void => setDialog(null);
  const actions = (
    <>
      <Button look="night" icon={ScrollText} onClick={() => setDialog('log')}>
        {t('table.log')}
      </Button>
      <Button look="night" icon={Upload} onClick={() => setDialog('export')}>
        {t('common.export')}
      </Button>
      <ConsoleButton game={game} />
    </>
  );

  return (
    <Page title={t('ending.title')} actions={actions}>
      {game.earlierEntries.length > 0 && <Note tone="warning">{t('recap.other-rules')}</Note>}
      <WhatIfNote game={game} />
      <EndingCard view={view} />
      {game.options.guided && <Invitation />}
      <div className="row ending-actions">
        <LinkButton look="primary" icon={Presentation} to={`/debrief/${game.id}`}>
          {t('debrief.open')}
        </LinkButton>
        <Button
          icon={Repeat}
          once
          onClick={() => attempt(() => beginGame(rematchOnSameFloods(game, freshStamp())))}
        >
          {t(
            game.options.lesson
              ? 'lesson.next-class'
              : game.options.realDice
                ? 'ending.same-cards'
                : 'ending.same-floods',
          )}
        </Button>
        <Button
          icon={Shuffle}
          once
          onClick={() =>
            attempt(() => beginGame(rematchOnNewFloods(game, freshStamp(), createSeed(freshRandom))))
          }
        >
          {t('ending.new-floods')}
        </Button>
        <SendResultButton game={game} />
      </div>
      <ProblemNote problem={problem} />
      {(game.options.lesson || forgetsAfterAWeek()) && <BackupOffer />}
      <BeforeAndAfter game={game} />
      <PlacesNamed locations={view.locations} />
      <GameTags game={game} />
      {dialog === 'log' && <LogDialog game={game} onClose={close} />}
      {dialog === 'export' && (
        <Dialog title={t('export.game')} onClose={close}>
          <GameExport game={game} />
        </Dialog>
      )}
    </Page>
  );
}
