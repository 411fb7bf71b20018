/** The laptop's end of a room. The tab decides everything, and the relay only carries it. */

import { useEffect, useMemo } from 'react';
import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { create } from 'zustand';
import { freshRandom } from '../../kit/browser/ids.ts';
import { reachOf } from '../../kit/browser/links.ts';
import {
  readPreference,
  readTabValue,
  writePreference,
  writeTabValue,
} from '../../kit/browser/preferences.ts';
import { createQueue } from '../../kit/browser/queue.ts';
import { useTranslator } from '../../kit/controls/useT.ts';
import { reasonOf } from '../../kit/files/problem.ts';
import { isRecord } from '../../kit/files/values.ts';
import { createSeed } from '../../kit/numbers/codes.ts';
import { message, type Message } from '../../kit/words/message.ts';
import type { Translator } from '../../kit/words/translator.ts';
import {
  saidSchema,
  type Answer,
  type FromHost,
  type GuestView,
  type Saying,
  type Showing,
  type ToHost,
} from './model/protocol.ts';
import {
  ROOM_HOURS,
  rosterSchema,
  withGuest,
  withGuestChanged,
  type Guest,
  type Roster,
} from './model/roster.ts';
import './words.ts';

/** What a room is for just now: a game, or a workshop. */
export interface Stage {
  /** Called once for each round of views, so that what they share is worked out once. */
  readonly views: (t: Translator) => (id: string, guest: Guest) => Partial<GuestView>;
  /** Resolves once what was said is stored, or to why it is refused. */
  readonly hear: (id: string, saying: Saying, messageId: string) => Promise<Message | null>;
  readonly subscribe: (changed: () => void) => () => void;
}

interface Hosting {
  /** Null while this tab has no room. */
  readonly roster: Roster | null;
  /** `no-relay` where the page did not come from the command on this computer. */
  readonly link: 'off' | 'connecting' | 'open' | 'no-relay';
  readonly addresses: readonly string[];
  /** The phones that are connected now. */
  readonly present: readonly string[];
}

export const useHosting = create<Hosting>(() => ({ roster: null, link: 'off', addresses: [], present: [] }));

const BATCH_MS = 15;
let socket: Socket<ToHost, FromHost> | null = null;
let stage: Stage | null = null;
let batch: ReturnType<typeof setTimeout> | undefined;
/** What each phone was last sent. */
const sent = new Map<string, string>();

export function changeRoster(change: (roster: Roster) => Roster): void {
  const { roster } = useHosting.getState();
  if (!roster) return;
  useHosting.setState({ roster: change(roster) });
  writePreference('phones', { roster: useHosting.getState().roster });
}

export function changeGuest(id: string, change: Partial<Guest>): void {
  changeRoster((roster) => withGuestChanged(roster, id, change));
}

function sendViews(): void {
  batch = undefined;
  const { roster, present } = useHosting.getState();
  if (!roster || !socket?.connected) return;
  const { t } = useTranslator.getState();
  const viewOf = stage?.views(t);
  const showings = present.flatMap((to): Showing[] => {
    const guest = roster.guests[to];
    const shown = !guest
      ? { shut: 'locked' as const }
      : guest.removed
        ? { shut: 'removed' as const }
        : viewOf?.(to, guest);
    const view = { name: guest?.name ?? '', language: t.locale, ...shown };
    const json = JSON.stringify(view);
    if (sent.get(to) === json) return [];
    sent.set(to, json);
    return [{ to, view, trusted: guest?.table !== undefined && !guest.removed }];
  });
  // A table's view holds its scenario, and many of those would not fit one message.
  for (const group of [
    showings.filter(({ trusted }) => !trusted),
    ...showings.filter(({ trusted }) => trusted).map((one) => [one]),
  ]) {
    if (group.length > 0) socket.emit('show', group);
  }
}

function refresh(): void {
  batch ??= setTimeout(sendViews, BATCH_MS);
}
useHosting.subscribe(refresh);
useTranslator.subscribe(refresh);

function arrive(ids: readonly string[]): void {
  for (const id of ids) sent.delete(id);
  changeRoster((roster) => ids.reduce(withGuest, roster));
  useHosting.setState(({ present }) => ({ present: [...new Set([...present, ...ids])] }));
}

const inTurn = createQueue();

/** Between screens nothing is answered, and the phone sends it again. */
async function hear(id: string, said: unknown, answer: (answer: Answer) => void): Promise<void> {
  const guest = useHosting.getState().roster?.guests[id];
  const read = v.safeParse(saidSchema, said);
  if (!stage) return;
  const why =
    read.success && guest && !guest.removed
      ? await stage.hear(id, read.output.saying, read.output.id).catch(reasonOf)
      : message('room.not-taken');
  answer(why ? { why: useTranslator.getState().t.say(why) } : {});
}

function hangUp(link: Hosting['link']): void {
  socket?.disconnect();
  socket = null;
  writeTabValue('hosting', false);
  useHosting.setState({ roster: null, link, present: [] });
}

async function connect(roster: Roster): Promise<void> {
  if (useHosting.getState().roster) return;
  if (reachOf(location.href) === 'file') return useHosting.setState({ link: 'no-relay' });
  useHosting.setState({ roster, link: 'connecting' });
  const { io } = await import('socket.io-client');
  const own: Socket<ToHost, FromHost> = io({
    auth: { host: true },
    transports: ['websocket'],
    reconnectionDelay: 300,
    reconnectionDelayMax: 1500,
    forceNew: true,
  });
  socket = own;
  let wasOpen = storedRoster()?.code === roster.code;
  own.on('connect', () =>
    own.emit('open', roster.code, ({ addresses, guests }) => {
      wasOpen = true;
      writeTabValue('hosting', true);
      useHosting.setState({ link: 'open', addresses, present: [] });
      arrive(guests);
    }),
  );
  own.on('connect_error', () => (wasOpen && own.active ? undefined : hangUp('no-relay')));
  own.on('disconnect', () => socket === own && useHosting.setState({ link: 'connecting' }));
  own.on('replaced', () => hangUp('off'));
  own.on('addresses', (addresses) => useHosting.setState({ addresses }));
  own.on('joined', (id) => arrive([id]));
  own.on('left', (id) =>
    useHosting.setState(({ present }) => ({ present: present.filter((other) => other !== id) })),
  );
  own.on('said', (id, said, answer) => void inTurn(() => hear(id, said, answer)));
}

function storedRoster(): Roster | null {
  const stored = readPreference('phones');
  const roster = isRecord(stored) ? stored.roster : null;
  return v.is(rosterSchema, roster) && Math.abs(Date.now() - roster.openedAt) < ROOM_HOURS * 3_600_000
    ? roster
    : null;
}

export function openRoom(subject: string): Promise<void> {
  const fresh = { code: createSeed(freshRandom), openedAt: Date.now(), locked: false, guests: {} };
  return connect({ ...(storedRoster() ?? fresh), subject, inviting: true });
}

export function closeRoom(): void {
  socket?.emit('close');
  writePreference('phones', { roster: null });
  hangUp('off');
}

/** Puts a game or a workshop before the room while the component is on screen. A room outlasts a reload. */
export function useStage(subject: string, shown: Stage): void {
  useEffect(() => {
    stage = shown;
    const stored = storedRoster();
    if (stored && (stored.subject === subject || readTabValue('hosting') === true)) void connect(stored);
    changeRoster((roster) => ({ ...roster, subject }));
    const unsubscribe = shown.subscribe(refresh);
    refresh();
    return () => {
      unsubscribe();
      stage = null;
      refresh();
    };
  }, [subject, shown]);
}

export interface Invitation {
  readonly address: string;
  readonly code: string;
}

/** Null unless the room is open to be joined, and a phone could reach it. */
export function useInvitation(evenIfHidden = false): Invitation | null {
  const code = useHosting(({ roster, link }) =>
    link === 'open' && (evenIfHidden || roster?.inviting) ? roster?.code : undefined,
  );
  const address = useHosting(
    ({ roster, addresses }) => addresses.find((known) => known === roster?.address) ?? addresses[0],
  );
  return useMemo(() => (code && address ? { code, address } : null), [code, address]);
}
