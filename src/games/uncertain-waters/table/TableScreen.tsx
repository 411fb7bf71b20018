import './table.css';
import { useCallback, useDeferredValue, useEffect, type ReactElement } from 'react';
import type { RoleId } from '../rules/edition/edition.ts';
import { keepScreenAwake } from '../../../kit/browser/screen.ts';
import type { TableDialog } from './dialogs/table-dialog.ts';
import { setLensOn, useLensOn } from './store/lens.ts';
import type { Table } from './store/table.ts';
import { useComputerTurns } from './computer/useComputerTurns.ts';
import { useShortcuts } from '../../../shell/settings/useShortcuts.ts';
import { Coach } from '../teaching/guided/Coach.tsx';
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

interface TableScreenProps {
  readonly table: Table;
  readonly saved: boolean;
  readonly covered: boolean;
  readonly onOpen: (dialog: TableDialog) => void;
}

export function TableScreen({ table, saved, covered, onOpen: setDialog }: TableScreenProps): ReactElement {
  // The answer to a tap is painted first, and the rest of the table follows it.

  const earlier = useDeferredValue(table);
  const trailing = (part: ReactElement): ReactElement => <TableContext value={earlier}>{part}</TableContext>;

  const openRole = useCallback((role: RoleId) => setDialog({ kind: 'role', role }), [setDialog]);

  useEffect(() => keepScreenAwake(), []);
  useComputerTurns(table);
  useShortcuts({
    '?': () => setDialog({ kind: 'shortcuts' }),
    b: () => document.querySelector<HTMLElement>('.table-board [data-space][tabindex="0"]')?.focus(),
    o: () => setLensOn(!useLensOn.getState()),
    t: () => setDialog({ kind: 'places' }),
  });

  return (
    <div
      className="table"
      data-prompt={table.prompt}
      data-guided={table.options.guided || undefined}
      data-saved={saved}
      data-settled={earlier === table}
    >
      {trailing(<TopBar onOpen={setDialog} />)}
      <main className="table-main">
        {trailing(<SeatBar onOpen={openRole} />)}
        {table.options.guided && <Coach />}
        <TableContext value={asksTheSame(earlier, table) ? table : earlier}>
          <TableBoard />
        </TableContext>
        <TurnPanel covered={covered} />
        <div className="table-foot">
          {trailing(<Trackers />)}
          <PlaceCallout />
        </div>
      </main>
    </div>
  );
}
