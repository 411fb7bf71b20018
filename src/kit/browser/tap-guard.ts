/** A double tap acts once: after a guarded tap, its repeat lands on nothing. */

const GUARD_MS = 450;
const GUARD_RADIUS = 56;

type Tap = Pick<MouseEvent, 'clientX' | 'clientY' | 'detail' | 'timeStamp'>;

let guarded: Tap | null = null;
let byMouse = false;

/** A mouse counts its own double clicks. Not every browser counts taps, so those are also known by their time. */
function repeats(first: Tap, second: Tap): boolean {
  const near = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < GUARD_RADIUS;
  const soon = !byMouse && second.timeStamp - first.timeStamp < GUARD_MS;
  return near && (second.detail > first.detail || soon);
}

function notePointer({ pointerType }: PointerEvent): void {
  byMouse = pointerType === 'mouse';
}

/** Dropping the `mousedown` too keeps the repeat from taking the focus. */
function dropIfRepeated(event: MouseEvent): void {
  if (guarded && event.detail > 0 && repeats(guarded, event)) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === 'click') guarded = null;
}

export function guardTap({ clientX, clientY, detail, timeStamp }: Tap): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  guarded = { clientX, clientY, detail, timeStamp };
  window.addEventListener('pointerdown', notePointer, true);
  window.addEventListener('mousedown', dropIfRepeated, true);
  window.addEventListener('click', dropIfRepeated, true);
}
