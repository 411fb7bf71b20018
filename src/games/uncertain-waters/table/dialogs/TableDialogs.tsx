import './dialogs.css';
import type { ReactElement } from 'react';
import { rules } from '../../rules/index.ts';
import type { Game } from '../../rules/record/game.ts';
import { setResumed, useSession } from '../../../../shell/saves/session.ts';
import { AdviserDialog } from '../adviser/AdviserDialog.tsx';
import { PlaceList } from '../board/PlaceList.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { RulesDialog } from '../../teaching/rulebook/RulesDialog.tsx';
import { GameExport } from '../../../../shell/saves/GameExport.tsx';
import { SettingsDialog } from '../../../../shell/settings/SettingsDialog.tsx';
import { useTable } from '../table-context.ts';
import { LogDialog } from './LogDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { RecapDialog } from './RecapDialog.tsx';
import { RoleDialog } from './RoleDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import type { TableDialog } from './table-dialog.ts';

interface TableDialogsProps {
  readonly game: Game;
  readonly dialog: TableDialog | null;
  readonly onOpen: (dialog: TableDialog | null) => void;
}

export function TableDialogs({ game, dialog, onOpen }: TableDialogsProps): ReactElement | null {
  const t = useT();
  const { view, seats } = useTable();
  const resumed = useSession((session) => session.resumed);
  const close = (): void => onOpen(null);

  if (resumed) return <RecapDialog game={game} onClose={() => setResumed(false)} />;
  switch (dialog?.kind) {
    case 'menu':
      return <MenuDialog game={game} onOpen={onOpen} onClose={close} />;
    case 'adviser':
      return <AdviserDialog onClose={close} />;
    case 'log':
      return <LogDialog game={game} onClose={close} />;
    case 'rules':
      return <RulesDialog edition={game.edition} onClose={close} />;
    case 'role':
      return <RoleDialog role={dialog.role} onClose={close} />;
    case 'settings':
      return <SettingsDialog onClose={close} />;
    case 'shortcuts':
      return <ShortcutsDialog onClose={close} />;
    case 'places':
      return (
        <Dialog title={t('table.places')} wide onClose={close}>
          <PlaceList
            board={view.edition.board}
            locations={view.locations}
            players={view.players}
            seats={seats}
          />
        </Dialog>
      );
    case 'export':
      return (
        <Dialog title={t('export.game')} onClose={close}>
          <GameExport rules={rules} game={game} />
        </Dialog>
      );
    case undefined:
      return null;
  }
}
