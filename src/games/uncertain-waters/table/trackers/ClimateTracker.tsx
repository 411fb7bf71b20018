import { memo, type ReactNode } from 'react';
import type { Edition } from '../../rules/edition/edition.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import { plotter, reachableFrom, waysOn } from './climate-path.ts';
import './trackers.css';
import '../../rules/narration/words.ts';
import './words.ts';

interface ClimateTrackerProps {
  readonly climate: Edition['climate'];
  readonly position: string;
  /** The positions that the token has passed. */
  readonly trail?: readonly string[];
}

/** A round position rolls one die and a square one two. */
export const ClimateTracker = memo(function ClimateTracker({
  climate: { track },
  position,
  trail = [],
}: ClimateTrackerProps): ReactNode {
  const t = useT();
  const plot = plotter(track);
  const byId = new Map(track.map((stop) => [stop.id, stop]));
  const here = byId.get(position);
  if (!here) return null;
  const ahead = reachableFrom(track, position);
  const walked = new Set([...trail, position]);
  const stateOf = (...ids: string[]): string =>
    ids.every((id) => walked.has(id)) ? 'walked' : ids.every((id) => ahead.has(id)) ? 'ahead' : 'closed';

  return (
    <div className="tracker">
      <div className="climate">
        <p className="climate-words">
          <b>{t('board.climate')}</b> <span>{t('board.floods-roll')}</span>{' '}
          <b className="climate-dice" data-dice={here.dice}>
            {t('amount.dice', { count: here.dice })}
          </b>
        </p>
        <div
          className="climate-path"
          role="img"
          aria-label={t(here.up ? 'board.climate-fork' : 'board.climate-path', { step: here.step })}
        >
          <svg aria-hidden="true">
            {track.flatMap((from) =>
              waysOn(from).map((id) => {
                const [x1, y1] = plot(from);
                const [x2, y2] = plot(byId.get(id) ?? from);
                return (
                  <line key={`${from.id} ${id}`} {...{ x1, y1, x2, y2 }} data-state={stateOf(from.id, id)} />
                );
              }),
            )}
            {track.map((stop) => {
              const [x, y] = plot(stop);
              return (
                <line
                  key={stop.id}
                  x1={x}
                  y1={y}
                  x2={x}
                  y2={y}
                  data-dice={stop.dice}
                  data-state={stateOf(stop.id)}
                />
              );
            })}
          </svg>
          <span className="token-carrier" style={{ translate: plot(here).join(' ') }}>
            <span className="climate-token" data-dice={here.dice}>
              {here.dice}
            </span>
          </span>
        </div>
      </div>
    </div>
  );
});
