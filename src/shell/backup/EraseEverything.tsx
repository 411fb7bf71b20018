import { Eraser } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { ConfirmDialog } from '../../kit/controls/ConfirmDialog.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useAttempt } from '../../kit/controls/useAttempt.ts';
import { useT } from '../../kit/controls/useT.ts';
import { eraseEverything } from './erase.ts';

export function EraseEverything(): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const { problem, attempt } = useAttempt();
  return (
    <div className="row">
      <Button look="danger" icon={Eraser} onClick={() => setAsking(true)}>
        {t('backup.erase')}
      </Button>
      <ProblemNote problem={problem} />
      {asking && (
        <ConfirmDialog
          title={t('backup.erase-question')}
          confirmLabel={t('backup.erase-confirm')}
          onConfirm={() => attempt(eraseEverything)}
          onClose={() => setAsking(false)}
        >
          <p>{t('backup.erase-help')}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
