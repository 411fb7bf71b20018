import { RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Edition } from '../../rules/edition/edition.ts';
import { changeEdition } from './draft.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { ConfirmDialog } from '../../../../kit/controls/ConfirmDialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';

interface ResetButtonProps {
  readonly label: string;
  /** Without need it stays in place, so that it keeps the focus. */
  readonly needed: boolean;
  readonly values: Partial<Edition>;
}

/** It asks first, because undo does not outlast a reload. */
export function ResetButton({ label, needed, values }: ResetButtonProps): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={RotateCcw} aria-disabled={!needed} onClick={() => setAsking(needed)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={label}
          confirmLabel={t('edition.reset')}
          onConfirm={() => changeEdition(values)}
          onClose={() => setAsking(false)}
        >
          <p>{t('edition.reset-help')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
