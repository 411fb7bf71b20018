import './dialogs.css';
import type { ReactElement } from 'react';
import { rules } from '../../rules/index.ts';
import type { Game } from '../../rules/record/game.ts';
import { setResumed, useSession } from '../../../../shell/saves/session.ts';
import { AdviserDialog } from '../adviser/AdviserDialog.tsx';
import { PlaceList } from '../board/PlaceList.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { onDemand } from '../../../../kit/controls/on-demand.tsx';
import { GameExport } from '../../../../shell/saves/GameExport.tsx';
import { SettingsDialog } from '../../../../shell/settings/SettingsDialog.tsx';
import { useTable } from '../table-context.ts';
import { LogDialog } from './LogDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { RecapDialog } from './RecapDialog.tsx';
import { RoleDialog } from './RoleDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import type { TableDialog } from './table-dialog.ts';

const Rulebook = onDemand(() => import('../../teaching/rulebook/Rulebook.tsx'), 'Rulebook');

interface TableDialogsProps {
  readonly game: Game;
  readonly dialog: TableDialog | null;
  readonly onOpen: (dialog: TableDialog | null) => void;
}

export function TableDialogs({ game, dialog, onOpen }: TableDialogsProps): ReactElement | null {
  const t = useT();
  const { view, seats } = useTable();
  const { edition, locations, players } = view;
  const resumed = useSession((session) => session.resumed);
  const close = (): void => onOpen(null);

  if (resumed) return <RecapDialog game={game} onClose={() => setResumed(false)} />;
  switch (dialog) {
    case 'menu':
      return <MenuDialog game={game} onOpen={onOpen} onClose={close} />;
    case 'adviser':
      return <AdviserDialog onClose={close} />;
    case 'log':
      return <LogDialog game={game} onClose={close} />;
    case 'rules':
      return (
        <Dialog title={t('learn.title')} wide onClose={close}>
          <Rulebook edition={game.edition} />
        </Dialog>
      );
    case 'settings':
      return <SettingsDialog onClose={close} />;
    case 'shortcuts':
      return <ShortcutsDialog onClose={close} />;
    case 'places':
      return (
        <Dialog title={t('table.places')} wide onClose={close}>
          <PlaceList board={edition.board} locations={locations} players={players} seats={seats} />
        </Dialog>
      );
    case 'export':
      return (
        <Dialog title={t('export.game')} onClose={close}>
          <GameExport rules={rules} game={game} />
        </Dialog>
      );
    case null:
      return null;
    default:
      return <RoleDialog role={dialog} onClose={close} />;
  }
}
