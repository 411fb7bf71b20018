import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { legalMovesOf } from '../../../engine/legal-moves.ts';
import { message } from '../../../i18n/message.ts';
import { notify } from '../../../store/notices.ts';
import { lastChanceForPrivilege, usablePrivilege } from '../../../store/table/prompt.ts';
import { setSelection } from '../../../store/table/selection.ts';
import { Button } from '../../controls/Button.tsx';
import { useT } from '../../controls/useT.ts';
import { useTable } from '../table-context.ts';

export function PrivilegeButton(): ReactElement | null {
  const t = useT();
  const { view, selection } = useTable();
  const kind = usablePrivilege(view);
  if (!kind) return null;
  const lastChance = lastChanceForPrivilege(view);

  function begin(): void {
    if (kind && legalMovesOf(view, kind).length === 0) notify(message('table.privilege-no-target'));
    else setSelection({ stage: selection.stage, floodSeen: true, usingPrivilege: true });
  }

  return (
    <Button
      icon={Sparkles}
      once
      className="privilege-button"
      data-last-chance={lastChance}
      aria-keyshortcuts="p"
      onClick={begin}
    >
      {t(lastChance ? 'do.privilege-last-chance' : 'do.privilege', { action: message(`do.${kind}`) })}
    </Button>
  );
}
