/** Who may connect to the relay, and how often. */

import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

const MINUTE = 60_000;
const MAX_WRONG_CODES = 10;

function hostOf({ headers }: IncomingMessage): string {
  return (headers.host ?? '')
    .toLowerCase()
    .replace(/:\d+$/, '')
    .replace(/^\[|\]$/g, '');
}

/** A name that somebody's DNS points at this computer is refused, and so is a page from any other site. */
export function isOwnPage(request: IncomingMessage): boolean {
  const host = hostOf(request);
  const own = hostname().toLowerCase();
  const { origin, host: hostHeader } = request.headers;
  const isOwnHost = isIP(host) !== 0 || ['localhost', own, `${own}.local`].includes(host);
  return isOwnHost && (origin === undefined || origin === `http://${hostHeader}`);
}

/** A proxy on this computer speaks for others. */
export function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const isProxied = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return (
    !isProxied &&
    (/^(?:::ffff:)?127\.|^::1$/.test(socket.remoteAddress ?? '') ||
      socket.remoteAddress === socket.localAddress)
  );
}

/** Counts different wrong codes, so that a phone which waits for its own room to come back is not shut out. */
export function guessLimit(): {
  isSpent: (from: string) => boolean;
  miss: (from: string, code: string) => void;
} {
  const wrong = new Map<string, Set<string>>();
  return {
    isSpent: (from) => (wrong.get(from)?.size ?? 0) >= MAX_WRONG_CODES,
    miss(from, code) {
      if (!wrong.has(from)) setTimeout(() => wrong.delete(from), MINUTE).unref();
      wrong.set(from, (wrong.get(from) ?? new Set<string>()).add(code.slice(0, 20)));
    },
  };
}

/** Returns a check that passes `burst` times at once, and then `perSecond` times a second. */
export function rateLimit(burst: number, perSecond: number): () => boolean {
  let [left, last] = [burst, Date.now()];
  return () => {
    left = Math.min(burst, left + ((Date.now() - last) / 1000) * perSecond);
    last = Date.now();
    return left >= 1 && --left >= 0;
  };
}
