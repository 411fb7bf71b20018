import { Share2 } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { Awaited, onDemand } from '../../../../kit/controls/on-demand.tsx';
import type { Scenario } from '../../rules/edition/scenario.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import './words.ts';

const ShareScenario = onDemand(() => import('./ShareScenario.tsx'), 'ShareScenario');

type ShareButtonProps = Pick<ComponentProps<typeof Button>, 'look' | 'className'> & {
  /** Null, as for a game that has no code, shows nothing. */
  readonly scenario: Scenario | null;
  readonly onOpen?: () => void;
};

export function ShareButton({ scenario, onOpen, ...look }: ShareButtonProps): ReactElement | null {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (!scenario) return null;
  return (
    <>
      <Button
        icon={Share2}
        onClick={() => {
          onOpen?.();
          setOpen(true);
        }}
        {...look}
      >
        {t('share.title')}
      </Button>
      {open && (
        <Dialog title={t('share.title')} wide onClose={() => setOpen(false)}>
          <Awaited fallback={<output>{t('common.loading')}</output>}>
            <ShareScenario scenario={scenario} />
          </Awaited>
        </Dialog>
      )}
    </>
  );
}
