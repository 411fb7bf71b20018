import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { useT } from '../controls/useT.ts';

export function RemoveButton({ what, onRemove }: { what: string; onRemove: () => void }): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const title = t('workshop.delete', { what });
  return (
    <>
      <Button className="workshop-remove" look="quiet" icon={Trash2} iconOnly onClick={() => setAsking(true)}>
        {title}
      </Button>
      {asking && (
        <ConfirmDialog
          title={title}
          confirmLabel={t('common.delete')}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        >
          <p>{t('workshop.delete-help')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
