import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { scenarioText } from '../../edition/scenario-text.ts';
import type { Scenario } from '../../edition/scenario.ts';
import { openKit } from '../../store/print-kit.ts';
import { Button } from '../controls/Button.tsx';
import { useT } from '../controls/useT.ts';

export function PrintButton({ scenario, look }: { scenario: Scenario; look?: 'primary' }): ReactElement {
  const t = useT();
  return (
    <Button once look={look} icon={Printer} onClick={() => openKit(scenarioText(scenario))}>
      {t('kit.title')}
    </Button>
  );
}
