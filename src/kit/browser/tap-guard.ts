/**
 * A double tap acts once. The tapped spot is covered for a moment, so that the second tap lands on nothing.
 * A busy device may deliver that tap after the cover has gone, so it is also known by its own time and count.
 */

const GUARD_MS = 450;
const GUARD_RADIUS = 56;

type Tap = Pick<MouseEvent, 'clientX' | 'clientY' | 'detail' | 'timeStamp'>;

let cover: HTMLElement | null = null;

function coverSpot({ clientX, clientY }: Tap): HTMLElement {
  const element = document.createElement('div');
  Object.assign(element.style, {
    position: 'fixed',
    zIndex: '1000',
    left: `${clientX - GUARD_RADIUS}px`,
    top: `${clientY - GUARD_RADIUS}px`,
    width: `${2 * GUARD_RADIUS}px`,
    height: `${2 * GUARD_RADIUS}px`,
    touchAction: 'manipulation',
  });
  // The second tap must not take the focus either.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  setTimeout(() => element.remove(), GUARD_MS);
  return document.body.appendChild(element);
}

function repeats(first: Tap, second: Tap): boolean {
  const near = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < GUARD_RADIUS;
  return near && (second.detail > first.detail || second.timeStamp - first.timeStamp < GUARD_MS);
}

export function guardTap({ clientX, clientY, detail, timeStamp }: Tap): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  const tap = { clientX, clientY, detail, timeStamp };
  cover?.remove();
  cover = coverSpot(tap);

  function dropIfRepeated(next: MouseEvent): void {
    if (!next.isTrusted || !repeats(tap, next)) return;
    next.stopPropagation();
    next.preventDefault();
  }
  window.addEventListener('click', dropIfRepeated, { capture: true, once: true });
}

/** A modal dialog hides everything outside it, so a cover that is still up moves inside. */
export function keepGuardAbove(dialog: HTMLDialogElement): void {
  if (cover?.isConnected) dialog.append(cover);
}
