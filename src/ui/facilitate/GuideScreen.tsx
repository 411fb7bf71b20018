import './guide.css';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Credit } from '../about/Credit.tsx';
import { Button } from '../controls/Button.tsx';
import { Page } from '../controls/Page.tsx';
import { useT } from '../controls/useT.ts';

export function GuideScreen(): ReactElement {
  const t = useT();
  return (
    <Page
      title={t('guide.title')}
      back="/facilitate"
      width="text"
      actions={
        <Button look="night" icon={Printer} onClick={() => window.print()}>
          {t('common.print')}
        </Button>
      }
    >
      <Credit />
    </Page>
  );
}
