const GUARD_MS = 450;
const GUARD_SIZE = 112;

let guard: HTMLElement | null = null;

/** Covers the tapped spot for a moment, so that the second tap of a double tap lands on nothing. */
export function guardTap({
  clientX,
  clientY,
  detail,
}: Pick<MouseEvent, 'clientX' | 'clientY' | 'detail'>): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  guard?.remove();
  const cover = document.createElement('div');
  Object.assign(cover.style, {
    position: 'fixed',
    zIndex: '1000',
    left: `${clientX - GUARD_SIZE / 2}px`,
    top: `${clientY - GUARD_SIZE / 2}px`,
    width: `${GUARD_SIZE}px`,
    height: `${GUARD_SIZE}px`,
    touchAction: 'manipulation',
  });
  // The second tap must not take the focus either.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  guard = document.body.appendChild(cover);
  setTimeout(() => cover.remove(), GUARD_MS);
}

/** A modal dialog covers everything outside it, so a guard that is still up moves inside. */
export function keepGuardAbove(dialog: HTMLDialogElement): void {
  if (guard?.isConnected) dialog.append(guard);
}
