import './table.css';
import './top-bar.css';
import { Maximize } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { Room } from '../../../shell/lesson/model/room.ts';
import { Countdown, ProjectedHeading, ProjectedTally } from '../../../shell/lesson/projected-parts.tsx';
import { endsEarly } from '../rules/engine/queries.ts';
import { canGoFullScreen, toggleFullScreen } from '../../../kit/browser/screen.ts';
import { Board } from './board/Board.tsx';
import { Button } from '../../../kit/controls/Button.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { EndingCard } from './ending/EndingCard.tsx';
import { PlaceCallout } from './PlaceCallout.tsx';
import { RoundHeading } from './RoundHeading.tsx';
import { SeatBar } from './SeatBar.tsx';
import { Steps } from './Steps.tsx';
import { useLensOn } from './store/lens.ts';
import type { Projection } from './store/table.ts';
import { TableContext } from './table-context.ts';
import { TableBoard } from './TableBoard.tsx';
import { Trackers } from './Trackers.tsx';
import { TurnPanel } from './TurnPanel.tsx';
import '../../../shell/settings/words.ts';

/** The table's own parts, made inert: the room sees what the laptop sees, and nothing here plays. */
export function Projected({
  shown: { table, lensOn },
  room,
}: {
  shown: Projection;
  room: Room;
}): ReactElement {
  useEffect(() => useLensOn.setState(lensOn, true), [lensOn]);
  const t = useT();
  const { view, options, prompt } = table;
  const over = prompt === 'over';
  return (
    <TableContext value={table}>
      <div className="table projector" data-prompt={prompt}>
        <header className="top-bar">
          {over ? <ProjectedHeading title={t('ending.title')} /> : <RoundHeading>{null}</RoundHeading>}
          {over && endsEarly(view) && <span className="tag">{t('table.ended-early')}</span>}
          {!over && (
            <div inert>
              <Steps />
            </div>
          )}
          <div className="top-bar-buttons">
            {options.lesson && !over && <Countdown timer={room.timer} lesson={options.lesson} />}
            {canGoFullScreen() && (
              <Button look="night" icon={Maximize} iconOnly onClick={toggleFullScreen}>
                {t('settings.full-screen')}
              </Button>
            )}
          </div>
        </header>
        <main className={over ? 'projector-ending stack' : 'table-main'}>
          {over ? (
            <>
              <EndingCard view={view} />
              <div className="projector-board">
                <Board board={view.edition.board} locations={view.locations} players={[]} />
              </div>
            </>
          ) : (
            <div className="projector-parts" inert>
              <SeatBar />
              <TableBoard />
              <TurnPanel projected />
              <div className="table-foot">
                <Trackers />
                <PlaceCallout />
              </div>
            </div>
          )}
          <ProjectedTally tally={room.tally} />
        </main>
      </div>
    </TableContext>
  );
}
