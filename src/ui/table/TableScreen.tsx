import './table.css';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { keepScreenAwake } from '../../platform/screen.ts';
import type { Game } from '../../record/game.ts';
import { useSession } from '../../store/session.ts';
import { setLensOn, useLensOn } from '../../store/table/lens.ts';
import { useSelection } from '../../store/table/selection.ts';
import { tableOf } from '../../store/table/table.ts';
import { useComputerTurns } from '../computer/useComputerTurns.ts';
import { useShortcuts } from '../controls/useShortcuts.ts';
import { Coach } from '../guided/Coach.tsx';
import { TableDialogs, type TableDialog } from './dialogs/TableDialogs.tsx';
import { PlaceCallout } from './PlaceCallout.tsx';
import { SeatBar } from './SeatBar.tsx';
import { TableContext } from './table-context.ts';
import { TableBoard } from './TableBoard.tsx';
import { TopBar } from './TopBar.tsx';
import { Trackers } from './Trackers.tsx';
import { TurnPanel } from './TurnPanel.tsx';

export function TableScreen({ game }: { game: Game }): ReactElement {
  const selection = useSelection(game);
  const table = useMemo(() => tableOf(game, selection), [game, selection]);
  const saved = useSession(({ savedRevision }) => savedRevision === game.revision);
  const [dialog, setDialog] = useState<TableDialog | null>(null);

  useEffect(() => keepScreenAwake(), []);
  useComputerTurns(game, table);
  useShortcuts({
    '?': () => setDialog({ kind: 'shortcuts' }),
    b: () => document.querySelector<HTMLElement>('.table-board [data-space][tabindex="0"]')?.focus(),
    o: () => setLensOn(!useLensOn.getState()),
    t: () => setDialog({ kind: 'places' }),
  });

  return (
    <TableContext value={table}>
      <div className="table" data-prompt={table.prompt} data-saved={saved}>
        <TopBar game={game} onOpen={setDialog} />
        <main className="table-main">
          <SeatBar onOpen={(role) => setDialog({ kind: 'role', role })} />
          {game.options.guided && <Coach />}
          <TableBoard />
          <TurnPanel game={game} />
          <div className="table-foot">
            <Trackers />
            <PlaceCallout />
          </div>
        </main>
      </div>
      <TableDialogs game={game} dialog={dialog} onOpen={setDialog} />
    </TableContext>
  );
}
