import './learn-screen.css';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { freshStamp } from '../../platform/ids.ts';
import { beginGame } from '../../store/session.ts';
import { Pawn } from '../art/Pawn.tsx';
import { TownScene } from '../art/TownScene.tsx';
import { Button } from '../controls/Button.tsx';
import { ProblemNote } from '../controls/Note.tsx';
import { Page } from '../controls/Page.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useT } from '../controls/useT.ts';
import { guidedGame, PLANS } from './guided-game.ts';

export function LearnScreen(): ReactElement {
  const t = useT();
  const { problem, attempt } = useAttempt();
  return (
    <Page title={t('guided.title')} width="text">
      <div className="learn-scene">
        <TownScene />
      </div>
      <h2>{t('guided.intro')}</h2>
      <p>{t('table.goal')}</p>
      <p>{t('guided.intro-help')}</p>
      <ul className="plain-list row learn-roles">
        {PLANS.map(({ role }) => (
          <li key={role}>
            <Pawn role={role} /> {t(`role.${role}`)}
          </li>
        ))}
      </ul>
      <Button
        look="primary"
        icon={Play}
        once
        onClick={() => attempt(() => beginGame(guidedGame(freshStamp(), t('guided.title'))))}
      >
        {t('guided.start')}
      </Button>
      <ProblemNote problem={problem} />
    </Page>
  );
}
