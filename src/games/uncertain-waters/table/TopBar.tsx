import './top-bar.css';
import { BookOpen, Lightbulb, Menu, ScrollText, Undo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { TableDialog } from './dialogs/table-dialog.ts';
import { takeBack } from './store/play.ts';
import { ConsoleButton } from '../../../shell/lesson/ConsoleButton.tsx';
import { TimerButton } from '../../../shell/lesson/timer.tsx';
import { Button } from '../../../kit/controls/Button.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { RoundHeading } from './RoundHeading.tsx';
import { Steps } from './Steps.tsx';
import { useTable } from './table-context.ts';

export const TopBar = memo(function TopBar({
  onOpen,
}: {
  onOpen: (dialog: TableDialog) => void;
}): ReactElement {
  const t = useT();
  const table = useTable();
  const { lesson, adviserOff } = table.options;
  return (
    <header className="top-bar">
      <RoundHeading>
        {table.houseRule && <span className="tag">{t('town.verdict.house-rule')}</span>}
      </RoundHeading>
      <Steps />
      <div className="top-bar-buttons">
        {lesson && <TimerButton game={table} lesson={lesson} />}
        {lesson && <ConsoleButton game={table} />}
        <Button
          look="night"
          icon={Undo2}
          className="top-bar-undo"
          data-blocked={!table.canUndo}
          aria-keyshortcuts="u"
          onClick={takeBack}
        >
          {t('common.undo')}
        </Button>
        {!adviserOff && (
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
