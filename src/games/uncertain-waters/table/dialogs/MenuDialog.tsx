import {
  BookOpen,
  House,
  Keyboard,
  List,
  Maximize,
  ScrollText,
  Settings,
  SlidersHorizontal,
  Upload,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { showConsoleFor } from '../../../../shell/lesson/console.ts';
import { changeGame } from '../../play.ts';
import { scenarioOf } from '../../rules/edition/scenario.ts';
import { canGoFullScreen, toggleFullScreen } from '../../../../kit/browser/screen.ts';
import type { Game } from '../../rules/record/game.ts';
import { AdviserSwitch } from '../adviser/AdviserSwitch.tsx';
import { Button, LinkButton } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { Switch } from '../../../../kit/controls/fields.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { LensSwitch } from '../lens/LensSwitch.tsx';
import { ShareButton } from '../../setup/scenario/ShareButton.tsx';
import { LanguageChoices } from '../../../../shell/languages/LanguageChoices.tsx';
import { GameTags } from '../GameTags.tsx';
import type { TableDialog } from './table-dialog.ts';
import { ChallengeGoal } from '../../challenges/ChallengeGoal.tsx';
import '../../../../shell/words.ts';
import '../../words.ts';
import '../words.ts';
import '../../rules/narration/words.ts';
import '../../../../shell/lesson/words.ts';
import '../../../../shell/settings/words.ts';

interface MenuDialogProps {
  readonly game: Game;
  readonly onOpen: (dialog: TableDialog) => void;
  readonly onClose: () => void;
}

export function MenuDialog({ game, onOpen, onClose }: MenuDialogProps): ReactElement {
  const t = useT();
  const { options } = game;
  function openConsole(): void {
    onClose();
    showConsoleFor(game.id);
  }
  return (
    <Dialog title={t('table.menu')} onClose={onClose}>
      <GameTags game={game} />
      {options.challenge && <ChallengeGoal id={options.challenge} />}
      <LanguageChoices hideLabel />
      <div className="table-menu">
        <Button icon={Settings} onClick={() => onOpen({ kind: 'settings' })}>
          {t('settings.title')}
        </Button>
        {canGoFullScreen() && (
          <Button icon={Maximize} onClick={toggleFullScreen}>
            {t('settings.full-screen')}
          </Button>
        )}
        <Button icon={ScrollText} onClick={() => onOpen({ kind: 'log' })}>
          {t('table.log')}
        </Button>
        <Button icon={BookOpen} onClick={() => onOpen({ kind: 'rules' })}>
          {t('learn.title')}
        </Button>
        <Button icon={List} onClick={() => onOpen({ kind: 'places' })}>
          {t('table.places')}
        </Button>
        <Button icon={Keyboard} onClick={() => onOpen({ kind: 'shortcuts' })}>
          {t('settings.shortcuts')}
        </Button>
        <Button icon={Upload} onClick={() => onOpen({ kind: 'export' })}>
          {t('export.game')}
        </Button>
        <ShareButton scenario={scenarioOf(game)} />
        <Button icon={SlidersHorizontal} onClick={openConsole}>
          {t('console.title')}
        </Button>
        <LinkButton to="/" icon={House}>
          {t('table.leave')}
        </LinkButton>
      </div>
      <LensSwitch />
      <AdviserSwitch options={options} onChange={(changed) => changeGame({ options: changed })} />
      <Switch
        label={t('table.real-dice')}
        hint={t('table.real-dice-help')}
        value={options.realDice ?? false}
        onChange={(realDice) => changeGame({ options: { ...options, realDice } })}
      />
    </Dialog>
  );
}
