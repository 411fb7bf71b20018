import './table.css';
import { useCallback, useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import type { RoleId } from '../rules/edition/edition.ts';
import { keepScreenAwake } from '../../../kit/browser/screen.ts';
import type { Game } from '../rules/record/game.ts';
import { useSession } from '../../../shell/saves/session.ts';
import { setLensOn, useLensOn } from './store/lens.ts';
import { useSelection } from './store/selection.ts';
import { tableOf, type Table } from './store/table.ts';
import { useComputerTurns } from './computer/useComputerTurns.ts';
import { useShortcuts } from '../../../shell/settings/useShortcuts.ts';
import { Coach } from '../teaching/guided/Coach.tsx';
import { TableDialogs, type TableDialog } from './dialogs/TableDialogs.tsx';
import { PlaceCallout } from './PlaceCallout.tsx';
import { SeatBar } from './SeatBar.tsx';
import { TableContext } from './table-context.ts';
import { TableBoard } from './TableBoard.tsx';
import { TopBar } from './TopBar.tsx';
import { Trackers } from './Trackers.tsx';
import { TurnPanel } from './TurnPanel.tsx';

/** Then only a pick has changed, such as a tapped space, which the board must show at once. */
function asksTheSame(earlier: Table, table: Table): boolean {
  return earlier.prompt === table.prompt && earlier.lastEvents === table.lastEvents;
}

export function TableScreen({ game }: { game: Game }): ReactElement {
  const selection = useSelection(game);
  const table = useMemo(() => tableOf(game, selection), [game, selection]);
  // The answer to a tap is painted first, and the rest of the table follows it.
  const earlierGame = useDeferredValue(game);
  const earlier = useDeferredValue(table);
  const trailing = (part: ReactElement): ReactElement => <TableContext value={earlier}>{part}</TableContext>;
  const saved = useSession(({ savedRevision }) => savedRevision === game.revision);
  const [dialog, setDialog] = useState<TableDialog | null>(null);
  const openRole = useCallback((role: RoleId) => setDialog({ kind: 'role', role }), []);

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
      <div
        className="table"
        data-prompt={table.prompt}
        data-guided={game.options.guided || undefined}
        data-saved={saved}
        data-settled={earlier === table}
      >
        {trailing(<TopBar game={earlierGame} onOpen={setDialog} />)}
        <main className="table-main">
          {trailing(<SeatBar onOpen={openRole} />)}
          {game.options.guided && <Coach />}
          <TableContext value={asksTheSame(earlier, table) ? table : earlier}>
            <TableBoard />
          </TableContext>
          <TurnPanel game={game} />
          <div className="table-foot">
            {trailing(<Trackers />)}
            <PlaceCallout />
          </div>
        </main>
      </div>
      <TableDialogs game={game} dialog={dialog} onOpen={setDialog} />
    </TableContext>
  );
}
