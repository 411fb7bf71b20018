import '../../games/uncertain-waters/table/table.css';
import '../../games/uncertain-waters/table/top-bar.css';
import './projector.css';
import { BellRing, Maximize, Timer as TimerIcon } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { Timer } from './model/timer.ts';
import { endsEarly } from '../../games/uncertain-waters/rules/engine/queries.ts';
import { canGoFullScreen, keepScreenAwake, toggleFullScreen } from '../../kit/browser/screen.ts';
import type { Lesson } from '../../games/uncertain-waters/rules/record/lesson.ts';
import { followLaptop, useFrame, type Frame } from './projector.ts';
import { Board } from '../../games/uncertain-waters/table/board/Board.tsx';
import { TallyBars } from './TallyBars.tsx';
import { useCountdown } from './timer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { useScreenTitle } from '../../kit/controls/useScreenTitle.ts';
import { useT } from '../../kit/controls/useT.ts';
import { EndingCard } from '../../games/uncertain-waters/table/ending/EndingCard.tsx';
import { PlaceCallout } from '../../games/uncertain-waters/table/PlaceCallout.tsx';
import { RoundHeading } from '../../games/uncertain-waters/table/RoundHeading.tsx';
import { SeatBar } from '../../games/uncertain-waters/table/SeatBar.tsx';
import { Steps } from '../../games/uncertain-waters/table/Steps.tsx';
import { TableContext } from '../../games/uncertain-waters/table/table-context.ts';
import { TableBoard } from '../../games/uncertain-waters/table/TableBoard.tsx';
import { Trackers } from '../../games/uncertain-waters/table/Trackers.tsx';
import { TurnPanel } from '../../games/uncertain-waters/table/TurnPanel.tsx';

function Heading({ title }: { title: string }): ReactElement {
  return (
    <h1 ref={useScreenTitle(title)} tabIndex={-1}>
      {title}
    </h1>
  );
}

function Countdown({ timer, lesson }: { timer: Timer; lesson: Lesson }): ReactElement {
  const { digits, status } = useCountdown(timer, lesson);
  return (
    <p className="projector-timer" role="timer" data-status={status}>
      {status === 'up' ? <BellRing aria-hidden /> : <TimerIcon aria-hidden />}
      {digits}
    </p>
  );
}

/** The table's own parts, made inert: the room sees what the laptop sees, and nothing here plays. */
function Projected({ frame: { table, room } }: { frame: Frame }): ReactElement {
  const t = useT();
  const { view, options, prompt } = table;
  const over = prompt === 'over';
  return (
    <TableContext value={table}>
      <div className="table projector" data-prompt={prompt}>
        <header className="top-bar">
          {over ? <Heading title={t('ending.title')} /> : <RoundHeading>{null}</RoundHeading>}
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
              <TurnPanel game={null} />
              <div className="table-foot">
                <Trackers />
                <PlaceCallout />
              </div>
            </div>
          )}
          {room.tally && (
            <section className="projector-tally surface stack">
              <h2>{t('tally.title')}</h2>
              <TallyBars tally={room.tally} />
            </section>
          )}
        </main>
      </div>
    </TableContext>
  );
}

export function ProjectorScreen(): ReactElement {
  const t = useT();
  const { frame, lost } = useFrame();
  useEffect(() => followLaptop(), []);
  useEffect(() => keepScreenAwake(), []);
  // An ending is never out of date, so it stays up while the laptop goes on to the debrief.
  if (frame && (!lost || frame.table.prompt === 'over')) return <Projected frame={frame} />;
  return (
    <main className="projector-waiting stack">
      <Heading title={t(frame ? 'projector.lost' : 'projector.waiting')} />
      <p>{t('projector.waiting-help')}</p>
    </main>
  );
}
