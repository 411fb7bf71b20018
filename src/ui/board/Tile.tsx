import { useId, type ComponentProps, type ReactNode } from 'react';
import type { Space } from '../../edition/edition.ts';
import { conditionOf } from '../../engine/locations.ts';
import { message, type Message, type Phrase } from '../../i18n/message.ts';
import { ZoneMark } from '../art/ZoneMark.tsx';
import { useT } from '../controls/useT.ts';
import { placeFacts, placeTitle, type Place } from './describe.ts';
import { placedAt, type Point } from './layout.ts';
import './tile.css';
import { TileFace, Wilderness, type Blow } from './TileFace.tsx';

interface TileProps {
  readonly space: Space;
  readonly position: Point;
  readonly place?: Place;
  readonly people: Message | null;
  readonly target: boolean;
  readonly selected: boolean;
  readonly threatened: boolean;
  readonly preview?: number;
  readonly blow?: Blow;
  readonly badge?: ReactNode;
  /** Makes the tile a button. */
  readonly control?: ComponentProps<'button'>;
}

function floodNews({ threatened, blow }: TileProps): Message | false {
  if (!blow) return threatened && message('board.threatened');
  const { spared, location, after } = blow.hit;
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
  return [String(space.id), placeTitle(place), ...placeFacts(space, place), ...news.flatMap((part) => part || [])];
}

export function Tile(props: TileProps): ReactNode {
  const { space, position, place, target, selected, threatened, preview, blow, badge, control } = props;
  const t = useT();
  const badgeId = useId();
  const shared = {
    className: 'tile',
    style: placedAt(position),
    'data-space': space.id,
    'data-condition': place ? conditionOf(place) : 'undeveloped',
    'data-target': target || undefined,
    'data-selected': selected || undefined,
    'data-flood': blow ? (blow.hit.spared ? 'spared' : 'hit') : threatened ? 'threatened' : undefined,
    children: (
      <>
        <span className="tile-number" data-part="number">
          {space.id}
        </span>
        {place ? <TileFace place={place} preview={preview} blow={blow} /> : <Wilderness zone={space.zone} />}
        <ZoneMark zone={space.zone} className="tile-zone" />
        {badge && (
          <span id={badgeId} className="tile-badge">
            {badge}
          </span>
        )}
      </>
    ),
  };
  if (!control) return <span {...shared} />;
  const label = spokenParts(props).map(t.say).join(', ');
  return <button type="button" aria-label={label} aria-describedby={badge ? badgeId : undefined} {...shared} {...control} />;
}
