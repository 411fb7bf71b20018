import { createStore } from 'zustand/vanilla';

interface OfflineState {
  /** `unavailable` where the browser keeps no copy: over plain HTTP, say, or after a failed download. */
  readonly status: 'preparing' | 'ready' | 'unavailable' | 'single-file';
  /** A newer version is downloaded, and this page does not run it yet. */
  readonly updateReady: boolean;
}

const isSingleFile = import.meta.env.MODE === 'single-file';

export const offline = createStore<OfflineState>(() => ({
  status: isSingleFile ? 'single-file' : 'unavailable',
  updateReady: false,
}));

let registration: ServiceWorkerRegistration | undefined;

function follow(current: ServiceWorkerRegistration): void {
  /** The worker whose version this page runs. */
  let own = current.active;

  function report(): void {
    const { installing, waiting, active } = current;
    own ??= active;
    const pending = installing ?? waiting;
    // Adding the same listener twice does nothing.
    pending?.addEventListener('statechange', report);
    offline.setState({
      status: active ? 'ready' : pending ? 'preparing' : 'unavailable',
      // Another tab may have accepted the update already, which makes it the active worker.
      updateReady: own !== null && (waiting !== null || active !== own),
    });
  }

  current.addEventListener('updatefound', report);
  report();
}

async function refresh(): Promise<void> {
  try {
    if (offline.getState().status === 'unavailable') {
      registration = await navigator.serviceWorker.register('./sw.js');
      follow(registration);
      navigator.serviceWorker.controller?.postMessage('opened');
    } else {
      await registration?.update();
    }
  } catch {
    // No network, or a browser that allows no service worker. The page works on as it is.
  }
}

/** Caches the app. It tries again, or looks for a new version, when the page comes back into view or online. */
export function keepOffline(): void {
  if (isSingleFile || import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  void refresh();
  addEventListener('online', () => void refresh());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void refresh();
  });
}

/** Reloads this page, and no other, into the new version. */
export function acceptUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => {
    if (waiting.state !== 'activating') location.reload();
  });
  waiting.postMessage('accepted');
}
