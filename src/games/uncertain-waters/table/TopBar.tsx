import './top-bar.css';
import { BookOpen, Lightbulb, Menu, ScrollText, Undo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { canUndo } from '../../../kit/history/history.ts';
import type { Game } from '../rules/record/game.ts';
import { takeBack } from './store/play.ts';
import { ConsoleButton } from '../../../shell/lesson/ConsoleButton.tsx';
import { TimerButton } from '../../../shell/lesson/timer.tsx';
import { Button } from '../../../kit/controls/Button.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { HouseRuleLabel } from '../setup/towns/HouseRuleLabel.tsx';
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
