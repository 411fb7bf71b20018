import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from './Button.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { useT } from './useT.ts';

interface RemoveButtonProps {
  readonly what: string;
  /** What else to know before deleting it. */
  readonly help?: string;
  readonly onRemove: () => void;
}

export function RemoveButton({ what, help, onRemove }: RemoveButtonProps): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const title = t('common.delete-one', { what });
  return (
    <>
      <Button className="button-remove" look="quiet" icon={Trash2} iconOnly onClick={() => setAsking(true)}>
        {title}
      </Button>
      {asking && (
        <ConfirmDialog
          title={title}
          confirmLabel={t('common.delete')}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        >
          <p>
            {t('common.delete-help')} {help}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
