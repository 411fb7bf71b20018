import { useEffect, useEffectEvent, useState } from 'react';
import { LOCATION_TYPES, type SpaceId } from '../../../rules/edition/edition.ts';
import { spaceAround } from './spaces.ts';
import type { Held, Workbench } from './useWorkbench.ts';

/** A finger wobbles this far during a tap. */
const TAP_SLACK = 10;

interface Drag {
  readonly held: Held;
  readonly x: number;
  readonly y: number;
  readonly over: SpaceId | undefined;
}

function heldAt(target: EventTarget | null, { town }: Workbench): Held | undefined {
  const from = spaceAround(target);
  const place = from === undefined ? undefined : town.locations[from];
  if (from !== undefined && place) return { kind: 'move', type: place.type, from };
  const offered =
    target instanceof Element ? target.closest<HTMLElement>('[data-offers]')?.dataset.offers : '';
  const type = LOCATION_TYPES.find((each) => each === offered);
  return type && { kind: 'new', type };
}

/** Drags a location from the palette or the board, by mouse, pen or finger. Null while nothing is dragged. */
export function useDrag(bench: Workbench): Drag | null {
  const [drag, setDrag] = useState<Drag | null>(null);
  const pickUp = useEffectEvent((target: EventTarget | null) =>
    bench.tool === 'places' ? heldAt(target, bench) : undefined,
  );
  const drop = useEffectEvent((held: Held, space: SpaceId) => bench.put(held, space));

  useEffect(() => {
    let grab: { held: Held; start: PointerEvent; moved: boolean } | undefined;
    const spaceUnder = ({ clientX, clientY }: PointerEvent): SpaceId | undefined =>
      spaceAround(document.elementFromPoint(clientX, clientY));

    function down(start: PointerEvent): void {
      const held = start.isPrimary && start.button === 0 ? pickUp(start.target) : undefined;
      grab = held && { held, start, moved: false };
    }
    function move(event: PointerEvent): void {
      if (!grab) return setDrag(null);
      const { clientX: x, clientY: y } = event;
      grab.moved ||= Math.hypot(x - grab.start.clientX, y - grab.start.clientY) > TAP_SLACK;
      if (grab.moved) setDrag({ held: grab.held, x, y, over: spaceUnder(event) });
    }
    function end(event: PointerEvent): void {
      const space = grab?.moved && event.type === 'pointerup' ? spaceUnder(event) : undefined;
      if (grab && space !== undefined) drop(grab.held, space);
      grab = undefined;
      setDrag(null);
    }

    const listening = new AbortController();
    window.addEventListener('pointerdown', down, { signal: listening.signal });
    window.addEventListener('pointermove', move, { signal: listening.signal });
    window.addEventListener('pointerup', end, { signal: listening.signal });
    window.addEventListener('pointercancel', end, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return drag;
}
