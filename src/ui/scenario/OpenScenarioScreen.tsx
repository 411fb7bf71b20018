import type { ReactElement } from 'react';
import { SCENARIO } from '../../edition/scenario-file.ts';
import { readScenario, scenarioPath } from '../../edition/scenario-text.ts';
import type { Message } from '../../i18n/message.ts';
import { goTo } from '../../platform/address.ts';
import { ImportPanel } from '../controls/ImportPanel.tsx';
import { ProblemNote } from '../controls/Note.tsx';
import { Page } from '../controls/Page.tsx';
import { useT } from '../controls/useT.ts';

/** `problem` says why the link that led here did not open. */
export function OpenScenarioScreen({ problem }: { id?: string; problem?: Message }): ReactElement {
  const t = useT();
  return (
    <Page title={t('scenario.open')} width="text">
      <ProblemNote problem={problem} />
      <p>{t('scenario.open-help')}</p>
      <ImportPanel
        maxBytes={SCENARIO.maxBytes}
        onText={(source) => goTo(scenarioPath(readScenario(source)))}
      />
    </Page>
  );
}
