import './facilitated.css';
import { Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import { present } from '../../kit/history/history.ts';
import type { Opened } from '../saves/model/read-game.ts';
import { useConsoleFor } from './console.ts';
import { attendProjector, project, useProjecting } from './projector.ts';
import { finishStaleTally, keepPace, useRoom } from './room.ts';
import { useSettings } from '../settings/settings.ts';

interface FacilitatedProps extends Opened {
  /** Rendered only while the console is open. */
  readonly console: ReactNode;
  /** What the game's `Projected` is given. It must hold nothing secret, and keep its identity until it changes. */
  readonly shown: unknown;
  readonly children: ReactNode;
}

/** Puts the console beside a game, which stays playable, and keeps the lesson's pace and the projector up to date. */
export function Facilitated({ rules, game, console, shown, children }: FacilitatedProps): ReactElement {
  const open = useConsoleFor() === game.id;
  const projecting = useProjecting();
  const room = useRoom(game);
  const settings = useSettings();
  const { turnsPlayed, outcome } = rules.progress(present(game.history), game);
  const over = outcome !== null;
  useEffect(attendProjector, []);
  useEffect(() => {
    if (projecting) project({ game: rules.id, shown, over, room, settings });
  }, [projecting, rules.id, shown, over, room, settings]);
  useEffect(() => keepPace(game, turnsPlayed, Date.now()), [game, turnsPlayed]);
  useEffect(() => finishStaleTally(game), [game]);
  return (
    <div className="facilitated" data-console={open}>
      <div className="facilitated-game">{children}</div>
      <Suspense>{open && console}</Suspense>
    </div>
  );
}
