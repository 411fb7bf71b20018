import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Game } from '../../games/uncertain-waters/rules/record/game.ts';
import { showConsoleFor, useConsoleFor } from '../../games/uncertain-waters/teaching/console/console.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useT } from '../../kit/controls/useT.ts';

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
