import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useT } from './useT.ts';
import { AskFirstButton } from './DialogButton.tsx';

interface RemoveButtonProps {
  readonly what: string;
  /** What else to know before deleting it. */
  readonly help?: string;
  readonly onRemove: () => void;
}

export function RemoveButton({ what, help, onRemove }: RemoveButtonProps): ReactElement {
  const t = useT();
  return (
    <AskFirstButton
      className="button-remove"
      look="quiet"
      icon={Trash2}
      iconOnly
      label={t('common.delete-one', { what })}
      confirmLabel={t('common.delete')}
      onConfirm={onRemove}
    >
      <p>
        {t('common.delete-help')} {help}
      </p>
    </AskFirstButton>
  );
}
