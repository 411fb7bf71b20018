import { memo, type ReactElement } from 'react';
import { isFlood } from '../rules/edition/edition.ts';
import { currentCard } from '../rules/engine/queries.ts';
import { floodIn } from './store/prompt.ts';
import { tapSpace, type Table } from './store/table.ts';
import type { BoardProps } from './board/Board.tsx';
import { ZoomableBoard } from './board/ZoomableBoard.tsx';
import { LensBar } from './lens/LensBar.tsx';
import { useLens } from './lens/useLens.tsx';
import { useTableAfterDice } from './useTableAfterDice.ts';

function floodShown({ view, prompt, lastEvents }: Table): BoardProps['flood'] {
  const card = currentCard(view);
  if (!card || !isFlood(card) || (prompt !== 'roll' && prompt !== 'flood')) return undefined;
  return { zones: card.zones, result: floodIn(lastEvents) };
}

export const TableBoard = memo(function TableBoard(): ReactElement {
  const table = useTableAfterDice();
  const { view, seats, player, targets, selection, preview, prompt, lastEvents } = table;
  const lens = useLens(table);
  const chosen = [selection.from, prompt === 'adapt' ? player.space : preview.space];
  return (
    <div className="table-board">
      <ZoomableBoard
        board={view.edition.board}
        locations={view.locations}
        players={view.players}
        activeRole={player.role}
        seats={seats}
        targets={targets}
        selected={chosen.filter((space) => space !== undefined)}
        route={preview.route}
        previews={
          preview.space !== undefined && preview.tokens !== undefined
            ? { [preview.space]: preview.tokens }
            : undefined
        }
        lastWalk={lastEvents.find((event) => event.type === 'pawn-moved')}
        flood={floodShown(table)}
        badges={lens?.badges}
        onTap={tapSpace}
      />
      {lens && <LensBar lens={lens} />}
    </div>
  );
});
