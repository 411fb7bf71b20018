import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Awaited, onDemand } from '../../../kit/controls/on-demand.tsx';
import type { Game } from '../rules/record/game.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import './words.ts';

const SendResultDialog = onDemand(() => import('./SendResultDialog.tsx'), 'SendResultDialog');

/** For a table at a workshop. Most games have no use for it, so its dialog loads on demand. */
export function SendResultButton({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Send} onClick={() => setOpen(true)}>
        {t('workshop.send')}
      </Button>
      <Awaited>{open && <SendResultDialog game={game} onClose={() => setOpen(false)} />}</Awaited>
    </>
  );
}
