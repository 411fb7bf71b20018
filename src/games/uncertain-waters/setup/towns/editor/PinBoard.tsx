import './pin-board.css';
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  useRef,
  useState,
} from 'react';
import { LocationPicture } from '../../../table/art/LocationPicture.tsx';
import { type PinSpot, spotOf, withPinMoved } from '../../../rules/edition/towns/pins.ts';
import type { SpaceId } from '../../../rules/edition/edition.ts';
import type { Workbench } from './useWorkbench.ts';
import { ZoneMark } from '../../../table/art/ZoneMark.tsx';
import { philippines } from '../../../rules/edition/philippines.ts';
import { placeName, zoneName } from '../../../rules/narration/names.ts';
import { placedAt } from '../../../table/board/layout.ts';
import { spaceOf } from '../../../rules/edition/lookup.ts';
import { useSize } from '../../../../../kit/controls/layout-hooks.ts';
import { useT } from '../../../../../kit/controls/useT.ts';
import { editTown } from '../draft.ts';

const STEP = 0.02;
const ARROWS: Readonly<Record<string, PinSpot>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

const percent = ({ x, y }: PinSpot): { left: string; top: string } => placedAt({ x: 100 * x, y: 100 * y });

/** The town's picture. A tap on it adds a pin, and a drag or the arrow keys move one. */
export function PinBoard({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const { town, selected, tool } = bench;
  const { board, picture } = town;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame) ?? board;
  const scale = Math.min(room.width / board.width, room.height / board.height);
  const [dragged, setDragged] = useState<{ id: SpaceId; spot: PinSpot } | null>(null);
  const spotAt = (id: SpaceId): PinSpot =>
    dragged?.id === id ? dragged.spot : spotOf(board, spaceOf({ ...philippines, board }, id));

  function under({ clientX, clientY }: MouseEvent): PinSpot {
    const {
      left = 0,
      top = 0,
      width = 1,
      height = 1,
    } = frame.current?.firstElementChild?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  function drag(event: PointerEvent, id: SpaceId): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [spot, from] = [under(event), spotAt(id)];
    if (dragged ?? Math.hypot(spot.x - from.x, spot.y - from.y) > 3 * STEP) setDragged({ id, spot });
  }

  function drop(): void {
    if (dragged) editTown({ town: withPinMoved(town, dragged.id, dragged.spot) });
    setDragged(null);
  }

  function nudge(event: KeyboardEvent, id: SpaceId): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const { x, y } = spotAt(id);
    editTown({ town: withPinMoved(town, id, { x: x + way.x * STEP, y: y + way.y * STEP }) }, `pin ${id}`);
  }

  return (
    <div ref={frame} className="town-board pin-board">
      <div style={{ width: board.width * scale, height: board.height * scale }}>
        {picture && <img src={picture.data} alt="" />}
        <svg
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          aria-hidden
          onClick={(event) => tool === 'places' && bench.pin(under(event))}
        >
          {[1, 2].map((layer) => (
            <path
              key={layer}
              d={board.roads
                .map((road) => `M${road.map((end) => `${spotAt(end).x} ${spotAt(end).y}`).join('L')}`)
                .join('')}
            />
          ))}
        </svg>
        {board.spaces.map(({ id, zone }) => (
          <button
            key={id}
            type="button"
            className="pin"
            style={percent(spotAt(id))}
            data-space={id}
            aria-pressed={id === selected}
            aria-label={`${t.say(placeName(id, town.locations[id]))}, ${t.say(zoneName(zone))}`}
            onClick={() => bench.tap(id)}
            onKeyDown={(event) => nudge(event, id)}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(event, id)}
            onPointerUp={drop}
            onPointerCancel={() => setDragged(null)}
          >
            {town.locations[id] ? (
              <LocationPicture type={town.locations[id].type} look={town.locations[id].look} />
            ) : (
              '?'
            )}
            <b>{id}</b>
            <ZoneMark zone={zone} className="pin-zone" />
          </button>
        ))}
      </div>
    </div>
  );
}
