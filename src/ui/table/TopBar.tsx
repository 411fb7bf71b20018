import './top-bar.css';
import { BookOpen, Lightbulb, Menu, ScrollText, Undo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { canUndo } from '../../history/history.ts';
import type { Game } from '../../record/game.ts';
import { takeBack } from '../../store/table/play.ts';
import { ConsoleButton } from '../console/ConsoleButton.tsx';
import { TimerButton } from '../console/timer.tsx';
import { Button } from '../controls/Button.tsx';
import { useT } from '../controls/useT.ts';
import { HouseRuleLabel } from '../towns/HouseRuleLabel.tsx';
import type { TableDialog } from './dialogs/TableDialogs.tsx';
import { RoundHeading } from './RoundHeading.tsx';
import { Steps } from './Steps.tsx';

export const TopBar = memo(function TopBar({
  game,
  onOpen,
}: {
  game: Game;
  onOpen: (dialog: TableDialog) => void;
}): ReactElement {
  const t = useT();
  const { lesson } = game.options;
  return (
    <header className="top-bar">
      <RoundHeading>
        <HouseRuleLabel town={game.town} roles={game.opening.players.length} />
      </RoundHeading>
      <Steps />
      <div className="top-bar-buttons">
        {lesson && <TimerButton game={game} lesson={lesson} />}
        {lesson && <ConsoleButton game={game} />}
        <Button
          look="night"
          icon={Undo2}
          className="top-bar-undo"
          data-blocked={!canUndo(game.history)}
          aria-keyshortcuts="u"
          onClick={takeBack}
        >
          {t('common.undo')}
        </Button>
        {!game.options.adviserOff && (
          <Button
            look="night"
            icon={Lightbulb}
            aria-keyshortcuts="a"
            onClick={() => onOpen({ kind: 'adviser' })}
          >
            {t('adviser.ask')}
          </Button>
        )}
        <Button look="night" icon={ScrollText} aria-keyshortcuts="l" onClick={() => onOpen({ kind: 'log' })}>
          {t('table.log')}
        </Button>
        <Button look="night" icon={BookOpen} aria-keyshortcuts="r" onClick={() => onOpen({ kind: 'rules' })}>
          {t('learn.title')}
        </Button>
        <Button
          look="night"
          icon={Menu}
          iconOnly
          aria-keyshortcuts="m"
          onClick={() => onOpen({ kind: 'menu' })}
        >
          {t('table.menu')}
        </Button>
      </div>
    </header>
  );
});
