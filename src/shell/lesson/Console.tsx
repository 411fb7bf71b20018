import './console.css';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Game } from '../../games/uncertain-waters/rules/record/game.ts';
import { showConsoleFor } from '../../games/uncertain-waters/teaching/console/console.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choices } from '../../kit/controls/fields.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { ChangePanel } from '../../games/uncertain-waters/teaching/console/ChangePanel.tsx';
import { DeckPanel } from '../../games/uncertain-waters/teaching/console/DeckPanel.tsx';
import { HandsPanel } from './HandsPanel.tsx';
import { NotesPanel } from '../../games/uncertain-waters/teaching/console/NotesPanel.tsx';
import { NowPanel } from '../../games/uncertain-waters/teaching/console/NowPanel.tsx';
import { TimePanel } from '../../games/uncertain-waters/teaching/console/TimePanel.tsx';

const PARTS = ['now', 'time', 'hands', 'notes', 'change', 'deck'] as const;
const PANELS = {
  now: NowPanel,
  time: TimePanel,
  hands: HandsPanel,
  notes: NotesPanel,
  change: ChangePanel,
  deck: DeckPanel,
};

function close(): void {
  showConsoleFor(null);
  document.getElementById('console-button')?.focus();
}

/** It always opens on a part that holds nothing private, and a part that is left forgets what it revealed. */
export function Console({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [part, setPart] = useState<(typeof PARTS)[number]>('now');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const Panel = PANELS[part];
  return (
    <aside className="console no-print" aria-labelledby="console-title">
      <div className="console-head">
        <h2 id="console-title" ref={heading} tabIndex={-1}>
          {t('console.title')}
        </h2>
        <Button look="quiet" icon={X} iconOnly once onClick={close}>
          {t('console.close')}
        </Button>
      </div>
      <Choices
        label={t('console.parts')}
        hideLabel
        value={part}
        onChange={setPart}
        options={PARTS.map((value) => ({ value, label: t(`console.part.${value}`) }))}
      />
      <div className="console-body stack" tabIndex={0}>
        <Panel game={game} />
      </div>
    </aside>
  );
}
