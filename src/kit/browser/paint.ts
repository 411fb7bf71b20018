/** A hidden page paints nothing, and a covered one may not. */
const LONGEST_WAIT_MS = 100;

let coming: Promise<void> | null = null;

/** Resolves once what has been rendered is on the screen, so that other work does not hold up a tap's answer. */
export function afterPaint(): Promise<void> {
  if (globalThis.document?.visibilityState !== 'visible') return Promise.resolve();
  coming ??= new Promise((resolve) => {
    const late = setTimeout(done, LONGEST_WAIT_MS);
    const frame = requestAnimationFrame(() => setTimeout(done));
    function done(): void {
      clearTimeout(late);
      cancelAnimationFrame(frame);
      coming = null;
      resolve();
    }
  });
  return coming;
}
