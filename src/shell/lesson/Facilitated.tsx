import './facilitated.css';
import { lazy, Suspense, useEffect, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import type { Game } from '../../games/uncertain-waters/rules/record/game.ts';
import { useConsoleFor } from '../../games/uncertain-waters/teaching/console/console.ts';
import { attendProjector, project, useProjecting } from './projector.ts';
import { finishStaleTally, keepPace, useRoom } from './room.ts';
import { useSettings } from '../settings/settings.ts';
import { useLensOn } from '../../games/uncertain-waters/table/store/lens.ts';
import { useSelection } from '../../games/uncertain-waters/table/store/selection.ts';
import { tableOf } from '../../games/uncertain-waters/table/store/table.ts';

const Console = lazy(async () => ({ default: (await import('./Console.tsx')).Console }));

function ProjectorFeed({ game }: { game: Game }): null {
  const selection = useSelection(game);
  const room = useRoom(game);
  const settings = useSettings();
  const lensOn = useLensOn();
  useEffect(
    () => project({ table: tableOf(game, selection), room, settings, lensOn }),
    [game, selection, room, settings, lensOn],
  );
  return null;
}

/** Puts the console beside a game, which stays playable, and keeps the lesson's pace and the projector up to date. */
export function Facilitated({ game, children }: { game: Game; children: ReactNode }): ReactElement {
  const open = useConsoleFor() === game.id;
  const projecting = useProjecting();
  // Before the feed's own effect, which sends the first frame.
  useLayoutEffect(attendProjector, []);
  useEffect(() => keepPace(game, Date.now()), [game]);
  useEffect(() => finishStaleTally(game), [game]);
  return (
    <div className="facilitated" data-console={open}>
      <div className="facilitated-game">{children}</div>
      <Suspense>{open && <Console game={game} />}</Suspense>
      {projecting && <ProjectorFeed game={game} />}
    </div>
  );
}
