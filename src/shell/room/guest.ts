/** A phone's end of a room. */

import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { create } from 'zustand';
import { freshId } from '../../kit/browser/ids.ts';
import { readPreference, writePreference } from '../../kit/browser/preferences.ts';
import { message, type Message } from '../../kit/words/message.ts';
import {
  guestPassSchema,
  type Answer,
  type FromGuest,
  type GuestView,
  type Refusal,
  type Saying,
  type ToGuest,
} from './model/protocol.ts';
import './words.ts';

interface Visit {
  readonly code: string | null;
  readonly link: 'connecting' | 'open' | 'closed' | Refusal;
  readonly view: GuestView | null;
}

export const useVisit = create<Visit>(() => ({ code: null, link: 'connecting', view: null }));

const RETRY_MS = 2000;
let socket: Promise<Socket<ToGuest, FromGuest>> | null = null;

/** The same for a room through sleep and reloads, which is how a phone gets its own seat back. */
function tokenFor(code: string): string {
  const stored = readPreference('visit');
  const token = v.is(guestPassSchema, stored) && stored.code === code ? stored.token : freshId();
  writePreference('visit', { code, token });
  return token;
}

async function connect(code: string): Promise<Socket<ToGuest, FromGuest>> {
  const { io } = await import('socket.io-client');
  const own: Socket<ToGuest, FromGuest> = io({
    auth: { code, token: tokenFor(code) },
    transports: ['websocket'],
    // A message is sent again until the laptop has answered it, however long the link is down.
    retries: Number.MAX_SAFE_INTEGER,
    ackTimeout: 3000,
    timeout: 5000,
    reconnectionDelay: 500,
    reconnectionDelayMax: RETRY_MS,
    forceNew: true,
  });
  const isCurrent = (): boolean => useVisit.getState().code === code && useVisit.getState().link !== 'closed';
  own.on('view', (view) => useVisit.setState({ view, link: 'open' }));
  own.on('closed', () => useVisit.setState({ link: 'closed', view: null }));
  own.on('disconnect', () => {
    if (!isCurrent()) return;
    useVisit.setState({ link: 'connecting' });
    if (!own.active) setTimeout(() => isCurrent() && own.connect(), RETRY_MS);
  });
  own.on('connect_error', (error) => {
    if (own.active || !isCurrent()) return;
    // After the relay restarts, a phone can be back before the laptop is.
    if (!useVisit.getState().view) useVisit.setState({ link: error.message as Refusal });
    setTimeout(() => isCurrent() && own.connect(), RETRY_MS);
  });
  // iOS leaves the socket of a page that slept open, and dead.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && isCurrent()) own.disconnect().connect();
  });
  return own;
}

export function visit(code: string): void {
  const now = useVisit.getState();
  if (now.code === code && now.link !== 'closed') return;
  useVisit.setState({ code, link: 'connecting', view: null });
  void socket?.then((old) => old.disconnect());
  socket = connect(code);
}

/** Resolves once the laptop has taken it, or to why it was refused. */
export async function say(saying: Saying): Promise<Message | null> {
  const answer = (await (await socket)?.emitWithAck('say', { id: freshId(), saying })) as Answer | undefined;
  if (answer?.why) return message('room.said', { text: answer.why });
  return answer?.refusal ? message(`room.refused.${answer.refusal}`) : null;
}
