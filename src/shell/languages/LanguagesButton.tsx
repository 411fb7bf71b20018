import { Languages } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { useT } from '../../kit/controls/useT.ts';

const LanguagesDialog = lazy(async () => ({
  default: (await import('./LanguagesDialog.tsx')).LanguagesDialog,
}));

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
