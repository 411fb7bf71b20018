import './ending.css';
import { Presentation, Repeat, ScrollText, Shuffle, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { createSeed } from '../../edition/game-code.ts';
import { bandOf } from '../../edition/lookup.ts';
import { signed } from '../../narration/names.ts';
import { freshRandom, freshStamp } from '../../platform/ids.ts';
import { stateOf, type Game } from '../../record/game.ts';
import { rematchOnNewFloods, rematchOnSameFloods } from '../../record/rematch.ts';
import { beginGame } from '../../store/session.ts';
import { BandMark } from '../art/BandMark.tsx';
import { EndingPicture } from '../art/EndingPicture.tsx';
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
import { PlaceCounts } from '../table/PlaceCounts.tsx';
import { SendResultButton } from '../workshops/SendResultButton.tsx';
import { BeforeAndAfter } from './BeforeAndAfter.tsx';
import { PlacesNamed } from './PlacesNamed.tsx';

export function Ending({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<'log' | 'export' | null>(null);
  const { problem, attempt } = useAttempt();
  const { development, locations } = stateOf(game);
  const band = bandOf(game.edition, development);
  const close = (): void => setDialog(null);
  const actions = (
    <>
      <Button look="night" icon={ScrollText} onClick={() => setDialog('log')}>
        {t('table.log')}
      </Button>
      <Button look="night" icon={Upload} onClick={() => setDialog('export')}>
        {t('common.export')}
      </Button>
    </>
  );

  return (
    <Page title={t('ending.title')} actions={actions}>
      {game.earlierEntries.length > 0 && <Note tone="warning">{t('recap.other-rules')}</Note>}
      <section className="ending" data-band={band}>
        <div className="ending-picture">
          <EndingPicture band={band} />
        </div>
        <div className="ending-text stack">
          <div>
            <p className="ending-band">
              <BandMark band={band} />{' '}
              {t('ending.band', { band: t(`band.${band}`), development: signed(development) })}
            </p>
            <h2>{t(`ending.${band}`)}</h2>
          </div>
          <p>{t(`story.${band}`)}</p>
          <PlaceCounts locations={locations} />
        </div>
      </section>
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
          {t('ending.same-floods')}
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
      <BeforeAndAfter game={game} />
      <PlacesNamed locations={locations} />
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
