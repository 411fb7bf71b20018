/** Keeps the screen on where the browser allows it, until the returned function is called. */
export function keepScreenAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  // The browser drops the lock whenever the page is hidden.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock.then((held) => held?.release());
  };
}
