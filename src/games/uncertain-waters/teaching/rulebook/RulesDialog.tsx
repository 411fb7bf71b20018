import type { ReactElement } from 'react';
import { onDemand } from '../../../../kit/controls/on-demand.tsx';
import type { Edition } from '../../rules/edition/edition.ts';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import '../../words.ts';
import '../../../../shell/words.ts';

const Rulebook = onDemand(() => import('./Rulebook.tsx'), 'Rulebook');

export function RulesDialog({ edition, onClose }: { edition: Edition; onClose: () => void }): ReactElement {
  const t = useT();
  return (
    <Dialog title={t('learn.title')} wide onClose={onClose}>
      <Rulebook edition={edition} />
    </Dialog>
  );
}
