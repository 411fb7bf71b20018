import { EyeOff } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { onDemand } from '../../../kit/controls/on-demand.tsx';
import { rules } from '../rules/index.ts';
import type { BasinGame } from '../rules/game.ts';
import type { BasinMove } from '../rules/moves.ts';
import { BasinPicture } from './Graphs.tsx';
import { BasinRules } from '../teaching/BasinRules.tsx';
import { type BasinTable, headingOf, tableOf } from './model/table.ts';
import { BasinTotal } from './Standings.tsx';
import { Button } from '../../../kit/controls/Button.tsx';
import { COUNTIES, type CountyId } from '../rules/edition.ts';
import { CloseStep, HostPanel } from './HostPanel.tsx';
import { CoachStrip } from '../../../shell/table/CoachStrip.tsx';
import { CountyScreen } from '../county/CountyScreen.tsx';
import { Facilitated } from '../../../shell/lesson/Facilitated.tsx';
import { cueFor, LEARNER } from '../teaching/model/guided.ts';
import type { Message } from '../../../kit/words/message.ts';
import { TableFrame } from '../../../shell/table/TableFrame.tsx';
import { changeGame, moveComputers, playMove } from '../play.ts';
import { countyView, hasSeenDrought } from '../rules/view.ts';
import { present } from '../../../kit/history/history.ts';
import { recordOf } from '../rules/narration.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { useConsoleFor } from '../../../shell/lesson/console.ts';
import './words.ts';

const BasinConsole = onDemand(() => import('../console/BasinConsole.tsx'), 'BasinConsole');

/** One step's side panel. It starts with every county's figures hidden, unless only one is played by people. */
function Side({ game, table }: { game: BasinGame; table: BasinTable }): ReactElement {
  const t = useT();
  const [holder, setHolder] = useState<CountyId | null>(null);
  const people = COUNTIES.filter((id) => !game.seats[id]?.computer);
  const alone = people.length === 1;
  // The console holds the gamemaster's secrets, so it never stands beside a team that was passed the device.
  const consoleOpen = useConsoleFor() === game.id;
  if (consoleOpen && holder) setHolder(null);
  const county = table.view.step === 'over' ? null : alone ? people[0] : holder;

  async function playAndHide(seat: CountyId, move: BasinMove): Promise<Message | null> {
    if (move.type === 'ready' && move.ready) setHolder(null);
    return playMove(move, { seat });
  }

  return (
    <section key={county} className="table-side stack" aria-label={t('basin.counties')} tabIndex={0}>
      {county && !alone && (
        <Button icon={EyeOff} once onClick={() => setHolder(null)}>
          {t('basin.hide-figures')}
        </Button>
      )}
      {county ? (
        <CountyScreen
          view={countyView(present(game.history), county)}
          play={(move) => playAndHide(county, move)}
          finish={alone ? <CloseStep table={table} alone /> : undefined}
        />
      ) : (
        <HostPanel table={table} gameId={game.id} onOpen={setHolder} />
      )}
    </section>
  );
}

/** Holds the whole game. The shared screen and the projector get the public view, and a county its own. */
export function OpenBasin({ game }: { game: BasinGame }): ReactElement {
  const t = useT();
  const table = useMemo(() => tableOf(game), [game]);
  const { view } = table;
  const cue = game.options.guided ? cueFor(countyView(present(game.history), LEARNER)) : null;

  // Before the paint, and so before the save: another tab never finds a computer county with a move to make.
  useLayoutEffect(() => moveComputers(), [game]);

  return (
    <Facilitated rules={rules} game={game} shown={table} console={<BasinConsole game={game} />}>
      <TableFrame
        rules={rules}
        game={game}
        heading={headingOf(view, t)}
        bar={<BasinTotal view={view} />}
        rulebook={<BasinRules struck={hasSeenDrought(view)} />}
        log={() => recordOf(game, 'room')}
      >
        {cue && (
          <CoachStrip
            {...cue}
            moment={table}
            onPlayAlone={() => changeGame({ options: { lesson: game.options.lesson } })}
          />
        )}
        <main className="table-split basin-table" data-step={view.step}>
          <BasinPicture view={view} />
          <Side key={`${view.round}/${view.step}`} game={game} table={table} />
        </main>
      </TableFrame>
    </Facilitated>
  );
}
