import './home.css';
import {
  BookOpen,
  FolderClock,
  GraduationCap,
  Info,
  MapPinned,
  Play,
  School,
  Settings,
  StepForward,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { forgetsAfterAWeek, onStorageChange } from '../../kit/browser/storage.ts';
import { latestUnfinishedGame } from '../saves/summary.ts';
import { TownScene } from '../../games/uncertain-waters/table/art/TownScene.tsx';
import { BackupOffer } from '../backup/BackupOffer.tsx';
import { Button, LinkButton } from '../../kit/controls/Button.tsx';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useScreenTitle } from '../../kit/controls/useScreenTitle.ts';
import { useT } from '../../kit/controls/useT.ts';
import { OfflineStatus } from './OfflineStatus.tsx';
import { gameProgress, gameTitle } from '../saves/game-labels.ts';
import { LanguageChoices } from '../languages/LanguageChoices.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import { TranslationNotice } from '../languages/TranslationNotice.tsx';

export function HomeScreen(): ReactElement {
  const t = useT();
  const heading = useScreenTitle(t('app.name'));
  const { value: latest } = useLoaded(latestUnfinishedGame, onStorageChange);
  const [settingsOpen, setSettingsOpen] = useState(false);

  return (
    <div className="home">
      <div className="home-scene">
        <TownScene />
      </div>
      <main className="home-panel stack">
        <div className="home-top">
          <LanguageChoices hideLabel />
          <Button icon={Settings} iconOnly onClick={() => setSettingsOpen(true)}>
            {t('settings.title')}
          </Button>
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {t('app.name')}
        </h1>
        <p className="home-tagline">{t('home.tagline')}</p>
        <LinkButton to="/new" look="primary" icon={Play} className="home-main">
          {t('home.new-game')}
        </LinkButton>
        {latest && (
          <LinkButton to={`/game/${latest.id}`} icon={StepForward} className="home-main">
            {t('home.continue')}
            <span className="home-detail ellipsis">
              {t.say(gameProgress(latest.summary))} · {t.say(gameTitle(latest.summary))}
            </span>
          </LinkButton>
        )}
        <LinkButton to="/learn" icon={GraduationCap}>
          {t('guided.title')}
        </LinkButton>
        <nav className="home-links" aria-label={t('home.more')}>
          <LinkButton to="/rules" look="quiet" icon={BookOpen}>
            {t('learn.title')}
          </LinkButton>
          <LinkButton to="/saved" look="quiet" icon={FolderClock}>
            {t('saves.title')}
          </LinkButton>
          <LinkButton to="/towns" look="quiet" icon={MapPinned}>
            {t('town.title')}
          </LinkButton>
          <LinkButton to="/facilitate" look="quiet" icon={School}>
            {t('facilitate.title')}
          </LinkButton>
          <LinkButton to="/about" look="quiet" icon={Info}>
            {t('about.title')}
          </LinkButton>
        </nav>
        <footer className="home-footer stack">
          {latest && forgetsAfterAWeek() && <BackupOffer />}
          <OfflineStatus />
          <p className="hint">{t('home.credit')}</p>
          <TranslationNotice />
        </footer>
      </main>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
