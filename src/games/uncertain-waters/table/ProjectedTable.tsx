import './table.css';
import './top-bar.css';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Room } from '../../../shell/lesson/model/room.ts';
import { endsEarly } from '../rules/engine/queries.ts';
import { Board } from './board/Board.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { ScreenTitle } from '../../../kit/controls/ScreenTitle.tsx';
import { FullScreenButton } from '../../../kit/controls/FullScreenButton.tsx';
import { EndingCard } from './ending/EndingCard.tsx';
import { roundFacts, RoundHeading } from './RoundHeading.tsx';
import { stepFacts, Steps } from './Steps.tsx';
import { setLensOn } from './store/lens.ts';
import type { Projection } from './store/table.ts';
import { TOP_BAR_LIMITS } from './TopBar.tsx';
import { TableParts } from './TableParts.tsx';
import { limitsOver, useWidthInRems } from '../../../shell/settings/useWidthInRems.ts';
import { Countdown } from '../../../shell/lesson/timer.tsx';
import './words.ts';
import './ending/words.ts';
import '../../../shell/settings/words.ts';

/** The table's own parts, made inert: the room sees what the laptop sees, and nothing here plays. */
export function ProjectedTable({
  shown: { table, lensOn },
  room,
}: {
  shown: Projection;
  room: Room;
}): ReactElement {
  useEffect(() => setLensOn(lensOn), [lensOn]);
  const t = useT();
  const { view, options, prompt } = table;
  const element = useRef<HTMLDivElement>(null);
  const rems = useWidthInRems(element);
  const over = prompt === 'over';
  return (
    <div
      ref={element}
      className="table projector"
      data-prompt={prompt}
      data-under={limitsOver(rems, TOP_BAR_LIMITS)}
    >
      <header className="top-bar">
        {over ? <ScreenTitle title={t('ending.title')} /> : <RoundHeading {...roundFacts(table)} />}
        {over && endsEarly(view) && <span className="tag">{t('table.ended-early')}</span>}
        {!over && (
          <div inert>
            <Steps {...stepFacts(table)} />
          </div>
        )}
        <div className="top-bar-buttons">
          {options.lesson && !over && <Countdown timer={room.timer} lesson={options.lesson} />}
          <FullScreenButton inBar />
        </div>
      </header>
      <main className={over ? 'projector-ending stack' : 'table-main'}>
        {over ? (
          <>
            <EndingCard view={view} />
            <div className="projector-board">
              <Board board={view.edition.board} locations={view.locations} works={table.works} />
            </div>
          </>
        ) : (
          <div className="projector-parts" inert>
            <TableParts table={table} projected />
          </div>
        )}
      </main>
    </div>
  );
}
