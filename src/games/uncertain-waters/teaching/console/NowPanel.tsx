import { Projector } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { talkingPoints } from '../model/talking-points.ts';
import type { Game } from '../../rules/record/game.ts';
import { openProjector, PROJECTOR_PATH } from '../../../../shell/lesson/projector.ts';
import { useRoom } from '../../../../shell/lesson/room.ts';
import { tableOf } from '../../table/store/table.ts';
import { Button, LinkButton } from '../../../../kit/controls/Button.tsx';
import { Note, ProblemNote } from '../../../../kit/controls/Note.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { FinishingTime } from './FinishingTime.tsx';

function ProjectorButton(): ReactElement {
  const t = useT();
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof openProjector>> | null>(null);
  const blocked = outcome === 'blocked';
  return (
    <>
      <Button icon={Projector} once onClick={() => void openProjector().then(setOutcome)}>
        {t('projector.open')}
      </Button>
      <ProblemNote problem={blocked ? { key: 'projector.blocked' } : null} />
      {outcome === 'already-open' && <Note>{t('projector.already-open')}</Note>}
      {blocked && (
        <LinkButton to={PROJECTOR_PATH} target="_blank">
          {t('projector.open-tab')}
        </LinkButton>
      )}
      <p className="hint">{t('projector.help')}</p>
    </>
  );
}

export function NowPanel({ game }: { game: Game }): ReactElement {
  const t = useT();
  const table = tableOf(game, {});
  const { view } = table;
  const { marks } = useRoom(game);
  const { lesson } = game.options;
  // A rematch on new floods keeps the lesson and leaves the script.
  const scenario = view.deckOrigin === 'scripted' ? lesson?.scenario : undefined;
  const over = view.phase === 'over';
  return (
    <>
      {scenario && (over || view.turnsPlayed === 0) && (
        <Note>
          <strong>{t(`teaching.${scenario}`)}.</strong> {t(`teaching.${scenario}.${over ? 'ask' : 'brief'}`)}
        </Note>
      )}
      <h3>{t('console.ask')}</h3>
      <ul className="plain-list stack talking-points">
        {talkingPoints(table).map((point) => (
          <li key={point.key}>{t.say(point)}</li>
        ))}
      </ul>
      {lesson && !over && <FinishingTime view={view} lesson={lesson} marks={marks} />}
      <ProjectorButton />
    </>
  );
}
