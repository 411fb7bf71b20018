import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { onDemand } from '../../kit/controls/on-demand.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { OpenButton } from '../../kit/controls/DialogButton.tsx';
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
  return (
    <OpenButton look="quiet" icon={Languages} label={t('languages.title')}>
      {(close) => <LanguagesDialog onClose={close} />}
    </OpenButton>
  );
}
