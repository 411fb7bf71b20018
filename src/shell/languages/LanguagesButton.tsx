import { Languages } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { onDemand, product } from '../fronts.ts';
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
      <Suspense>{open && <LanguagesDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
