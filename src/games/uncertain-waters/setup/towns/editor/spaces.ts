import type { SpaceId } from '../../../rules/edition/edition.ts';

/** The board's space that an element belongs to. */
export function spaceAround(target: EventTarget | null): SpaceId | undefined {
  const tile = target instanceof Element ? target.closest<HTMLElement>('[data-space]') : null;
  return tile ? Number(tile.dataset.space) : undefined;
}

/** Hands the keyboard back to the board, when the control that had it goes away. */
export function focusSpace(space: SpaceId | undefined): void {
  document.querySelector<HTMLElement>(`[data-space="${space}"]`)?.focus({ preventScroll: true });
}
