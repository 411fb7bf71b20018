import type { ReactElement } from 'react';
import { philippines } from '../../edition/philippines.ts';
import { Page } from '../controls/Page.tsx';
import { useT } from '../controls/useT.ts';
import { Rulebook } from './Rulebook.tsx';

export function RulesScreen(): ReactElement {
  const t = useT();
  return (
    <Page title={t('learn.title')}>
      <Rulebook edition={philippines} />
    </Page>
  );
}
