import { Languages } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Awaited, onDemand } from '../../kit/controls/on-demand.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { product } from '../fronts.ts';
import './words.ts';

const LanguagesDialog = onDemand(
  () =>
    product()
      .loadAllWords()
      .then(() => import('./LanguagesDialog.tsx')),
  'LanguagesDialog',
);

export function LanguagesButton(): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Languages} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('languages.title')}
      </Button>
      <Awaited>{open && <LanguagesDialog onClose={() => setOpen(false)} />}</Awaited>
    </>
  );
}
