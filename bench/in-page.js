/** What the browser benchmark runs in the page. Each function is sent there alone, so none can name another. */

/** Gives the page `nextControl()`: what a simple player would tap next, or null at the ending. */
export function addPlayer() {
  const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
  window.nextControl = () => {
    const table = document.querySelector('.table');
    if (!table) return null;
    const { prompt } = table.dataset;
    const guestsWanted =
      prompt === 'karaoke' && table.querySelectorAll('.pick[aria-pressed=true]').length < 2;
    const mustPick = table.querySelector('.ask-actions .button-primary:disabled');
    const mayWalk = prompt === 'move' && !table.querySelector('.strategy-menu');
    return (
      (prompt === 'distribute' ? last('.recipients [aria-disabled=false]') : undefined) ??
      (guestsWanted ? last('.pick[aria-pressed=false]') : undefined) ??
      (mustPick || mayWalk ? last('button.offer[data-reach=true], [data-target]') : undefined) ??
      last('.ask-actions .button-primary')
    );
  };
}

/** Gives an empty page one button that counts down, and is its next control until it shows 0. */
export function addLoneButton(taps) {
  const button = document.body.appendChild(document.createElement('button'));
  button.textContent = taps;
  button.style.touchAction = 'manipulation';
  button.addEventListener('click', () => button.textContent--);
  window.nextControl = () => (button.textContent === '0' ? null : button);
}

/** Keeps clicks from the game. The main button only changes colour, and is the next control for that many taps. */
export function unplugGame(taps) {
  const button = document.querySelector('.ask-actions .button-primary');
  let left = taps;
  function recolour(event) {
    event.stopPropagation();
    button.style.color = --left % 2 ? 'red' : 'blue';
  }
  window.addEventListener('click', recolour, true);
  window.nextControl = () => (left === 0 ? null : button);
}

/**
 * Gives the page `lastTap`, a promise of the milliseconds from the latest tap to two paints:
 * its answer's, and the first in which the whole table has caught up.
 */
export function addStopwatch() {
  // A task queued from a frame's callback runs once that frame is painted.
  const nextPaint = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const settled = !document.querySelector('.table[data-settled=false]');
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ at: performance.now(), settled });
        port2.postMessage(null);
      });
    });

  async function time({ timeStamp }) {
    const first = await nextPaint();
    let last = first;
    while (!last.settled) last = await nextPaint();
    return { answer: first.at - timeStamp, whole: last.at - timeStamp };
  }
  window.addEventListener('click', (event) => (window.lastTap = time(event)), true);
}

export function nextSpot() {
  const box = window.nextControl()?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Plays to the ending as fast as the table keeps up, without waiting for paints. */
export async function hurryToEnding() {
  for (let control = window.nextControl(); control; control = window.nextControl()) {
    control.click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector('.table[data-settled=false]'));
  }
}
