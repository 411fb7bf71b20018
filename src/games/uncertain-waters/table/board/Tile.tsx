import { memo, useId, type ReactNode } from 'react';
import type { Board, Space } from '../../rules/edition/edition.ts';
import { conditionOf } from '../../rules/engine/locations.ts';
import { message, type Message, type Phrase } from '../../../../kit/words/message.ts';
import { ZoneMark } from '../art/ZoneMark.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { placeFacts, placeTitle, type Place } from './describe.ts';
import { placedAt, spacePosition } from './layout.ts';
import './tile.css';
import { TileFace, Wilderness, type TileNews } from './TileFace.tsx';
import type { SpaceHandlers } from './useSpaceHandlers.ts';

interface TileProps extends TileNews {
  readonly space: Space;
  readonly board: Board;
  readonly place?: Place;
  /** Who stands here, in words. */
  readonly people: string;
  readonly target: boolean;
  readonly selected: boolean;
  readonly threatened: boolean;

  readonly badge?: ReactNode;
  /** With these, the tile is a button. */
  readonly handlers?: SpaceHandlers;
  readonly tabStop: boolean;
}

function floodNews({ threatened, hit }: TileProps): Message | false {
  if (!hit) return threatened && message('board.threatened');
  const { spared, location, after } = hit;
  return spared ? message('board.spared') : message('board.hit', { before: location.tokens, after });
}

/** All that the tile shows, in words. */
function spokenParts(props: TileProps): Phrase[] {
  const { space, place, people, target, selected, preview } = props;
  const news = [
    people,
    floodNews(props),
    preview !== undefined && message('board.preview', { count: preview }),
    target && message('board.target'),
    selected && message('board.selected'),
  ];
  return [
    String(space.id),
    placeTitle(place),
    ...placeFacts(space, place),
    ...news.flatMap((part) => part || []),
  ];
}

export const Tile = memo(function Tile(props: TileProps): ReactNode {
  const { board, space, place, target, selected, threatened, preview, hit, damage, badge, handlers } = props;
  const t = useT();
  const badgeId = useId();
  const shared = {
    className: 'tile',
    style: placedAt(spacePosition(board, space.id)),
    'data-space': space.id,
    'data-condition': place ? conditionOf(place) : 'undeveloped',
    'data-occupied': props.people !== '' || undefined,
    'data-target': target || undefined,
    'data-selected': selected || undefined,
    'data-flood': hit ? (hit.spared ? 'spared' : 'hit') : threatened ? 'threatened' : undefined,
    children: (
      <>
        <span className="tile-number" data-part="number">
          {space.id}
        </span>
        {place ? (
          <TileFace place={place} preview={preview} hit={hit} damage={damage} />
        ) : (
          <Wilderness zone={space.zone} />
        )}
        <ZoneMark zone={space.zone} className="tile-zone" />
        {badge && (
          <span id={badgeId} className="tile-badge">
            {badge}
          </span>
        )}
      </>
    ),
  };
  if (!handlers) return <span {...shared} />;
  const label = spokenParts(props).map(t.say).join(', ');
  return (
    <button
      type="button"
      aria-label={label}
      aria-describedby={badge ? badgeId : undefined}
      {...shared}
      {...handlers}
      tabIndex={props.tabStop ? 0 : -1}
    />
  );
});
