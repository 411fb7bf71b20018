import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Game } from '../../record/game.ts';
import { showConsoleFor, useConsoleFor } from '../../store/lesson/console.ts';
import { Button } from '../controls/Button.tsx';
import { useT } from '../controls/useT.ts';

/** For a dark bar. It opens the console, and closes it again. */
export function ConsoleButton({ game }: { game: Game }): ReactElement {
  const t = useT();
  const open = useConsoleFor() === game.id;
  return (
    <Button
      id="console-button"
      look="night"
      icon={SlidersHorizontal}
      iconOnly
      aria-expanded={open}
      onClick={() => showConsoleFor(open ? null : game.id)}
    >
      {t('console.title')}
    </Button>
  );
}
