/** Carries messages between a laptop's tab and its phones. It knows no game, and stores nothing. */

import { createHash } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import {
  guestPassSchema,
  MAX_GUESTS,
  MAX_MESSAGE_BYTES,
  MAX_SAID_BYTES,
  roomCodeSchema,
  type Answer,
  type FromGuest,
  type FromHost,
  type Refusal,
  type ToGuest,
  type ToHost,
} from '../../shell/room/model/protocol.ts';
import { doorsOf, localNetworks } from './doors.ts';
import { guessLimit, isFromThisComputer, isOwnPage, rateLimit } from './guards.ts';

/** A room outlasts its host by this long, which is ample for a reload. */
const HOST_GRACE_MS = 120_000;
const ANSWER_WAIT_MS = 10_000;
const NETWORK_CHECK_MS = 3000;

type Link = Socket<
  FromHost & FromGuest,
  ToHost & ToGuest,
  Record<string, never>,
  { code?: string; guest?: string; trusted?: boolean }
>;

interface OpenRoom {
  host: Link;
  /** A phone with the room open in two tabs has two links. */
  readonly guests: Map<string, Set<Link>>;
  expiry?: NodeJS.Timeout;
}

export function attachRelay(server: HttpServer, networks = localNetworks): void {
  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A short heartbeat, since a phone that sleeps or leaves the Wi-Fi says nothing.
    pingInterval: 4000,
    pingTimeout: 6000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) =>
      answer(null, isOwnPage(request) && io.engine.clientsCount < 4 * MAX_GUESTS),
  });
  const rooms = new Map<string, OpenRoom>();
  const doors = doorsOf(server, networks);
  const guesses = guessLimit();

  async function tellAddresses(): Promise<void> {
    if (rooms.size === 0) return;
    const addresses = await doors.open();
    for (const { host } of rooms.values()) host.emit('addresses', addresses);
  }
  const watching = setInterval(() => void tellAddresses(), NETWORK_CHECK_MS).unref();
  server.on('close', () => {
    clearInterval(watching);
    doors.close();
  });

  function close(code: string, forGood: boolean): void {
    for (const link of [...(rooms.get(code)?.guests.values() ?? [])].flatMap((links) => [...links])) {
      if (forGood) link.emit('closed');
      link.disconnect();
    }
    clearTimeout(rooms.get(code)?.expiry);
    rooms.delete(code);
    if (rooms.size === 0) doors.close();
  }

  function whyNot(link: Link): Refusal | null {
    const { request, handshake } = link;
    if (handshake.auth.host)
      return isFromThisComputer(request) && !doors.cameThrough(request.socket) ? null : 'not-this-computer';
    if (guesses.isSpent(handshake.address)) return 'too-many-guesses';
    const pass = v.is(guestPassSchema, handshake.auth) ? handshake.auth : null;
    const room = pass && rooms.get(pass.code);
    if (!pass || !room) {
      guesses.miss(handshake.address, pass?.code ?? '');
      return 'no-room';
    }
    const guest = createHash('sha256')
      .update(pass.code + pass.token)
      .digest('base64url')
      .slice(0, 12);
    link.data = { code: pass.code, guest };
    return room.guests.size >= MAX_GUESTS && !room.guests.has(guest) ? 'full' : null;
  }

  function serveHost(link: Link): void {
    const ownRoom = (): OpenRoom | undefined =>
      [rooms.get(link.data.code ?? '')].find((room) => room?.host === link);
    link.on('open', (code, done) => {
      if (!v.is(roomCodeSchema, code) || typeof done !== 'function' || link.data.code) return;
      const room: OpenRoom = rooms.get(code) ?? { host: link, guests: new Map() };
      if (room.host !== link) room.host.emit('replaced');
      clearTimeout(room.expiry);
      rooms.set(code, Object.assign(room, { host: link }));
      link.data.code = code;
      void doors.open().then((addresses) => done({ addresses, guests: [...room.guests.keys()] }));
    });
    link.on('show', (showings) => {
      for (const showing of v.is(v.array(v.object({ to: v.string() })), showings) ? showings : []) {
        for (const guest of ownRoom()?.guests.get(showing.to) ?? []) {
          guest.data.trusted = showing.trusted;
          guest.emit('view', showing.view);
        }
      }
    });
    link.on('close', () => ownRoom() && close(link.data.code ?? '', true));
    link.on('disconnect', () => {
      const room = ownRoom();
      if (room) room.expiry = setTimeout(() => close(link.data.code ?? '', false), HOST_GRACE_MS).unref();
    });
  }

  function serveGuest(link: Link, id: string, room: OpenRoom): void {
    const links = room.guests.get(id) ?? new Set();
    const mayGoOn = rateLimit(40, 10);
    room.guests.set(id, links.add(link));
    room.host.emit('joined', id);
    link.on('say', (said, answer) => {
      if (typeof answer !== 'function') return;
      if (!mayGoOn()) return answer({ refusal: 'too-fast' });
      if (!link.data.trusted && JSON.stringify(said ?? null).length > MAX_SAID_BYTES)
        return answer({ refusal: 'too-large' });
      // With no answer from the laptop there is none for the phone, which then sends it again.
      room.host
        .timeout(ANSWER_WAIT_MS)
        .emit('said', id, said, (late: Error | null, given: Answer) => late ?? answer(given));
    });
    link.on('disconnect', () => {
      links.delete(link);
      if (links.size > 0) return;
      room.guests.delete(id);
      room.host.emit('left', id);
    });
  }

  io.use((link, next) => {
    const refusal = whyNot(link as Link);
    next(refusal ? new Error(refusal) : undefined);
  });
  io.on('connection', (connected) => {
    const link = connected as Link;
    const { code = '', guest } = link.data;
    const room = rooms.get(code);
    if (guest === undefined) serveHost(link);
    else if (room) serveGuest(link, guest, room);
    else link.disconnect();
  });
}
