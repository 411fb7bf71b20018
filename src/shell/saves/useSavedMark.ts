import { type RefObject, useLayoutEffect } from 'react';
import { useSession } from './session.ts';

/** Keeps `data-saved` on an element true while storage holds the open game. It renders nothing for that. */
export function useSavedMark(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    function mark(): void {
      const { game, savedRevision } = useSession.getState();
      element.current?.setAttribute('data-saved', String(game?.revision === savedRevision));
    }
    mark();
    return useSession.subscribe(mark);
  }, [element]);
}
