import { Eraser } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { useT } from '../controls/useT.ts';
import { eraseEverything } from '../../store/backup/erase.ts';

export function EraseEverything(): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  return (
    <div className="row">
      <Button look="danger" icon={Eraser} onClick={() => setAsking(true)}>
        {t('backup.erase')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('backup.erase-question')}
          confirmLabel={t('backup.erase-confirm')}
          onConfirm={() => void eraseEverything()}
          onClose={() => setAsking(false)}
        >
          <p>{t('backup.erase-help')}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
