/** What the laptop, the relay and the phones say to each other. The relay reads only the wrapping. */

import * as v from 'valibot';
import { text, wholeNumber } from '../../../kit/files/schema.ts';

export const ROOM_CODE_LENGTH = 5;
export const MAX_GUESTS = 250;
/** Of one message from a phone, unless the host has admitted it as a table. */
export const MAX_SAID_BYTES = 4096;
export const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;

export type Refusal =
  | 'no-room'
  | 'too-many-guesses'
  | 'full'
  | 'not-this-computer'
  | 'too-large'
  | 'too-fast';

export const roomCodeSchema = v.pipe(v.string(), v.regex(/^[\dA-Y]{5}$/));

/** A phone's token never goes past the relay, which gives the host a digest of it as the phone's id. */
export const guestPassSchema = v.object({
  code: v.string(),
  token: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
});

const option = wholeNumber(0, 999);

export const sayingSchema = v.variant('kind', [
  v.object({ kind: v.literal('seat'), seat: v.nullable(text(60)) }),
  v.object({ kind: v.literal('answer'), poll: text(60), option }),
  v.object({ kind: v.literal('vote'), ballot: text(200), option }),
  v.object({ kind: v.literal('move'), position: text(200), move: v.unknown() }),
  v.object({ kind: v.literal('report'), report: v.unknown() }),
]);
export type Saying = v.InferOutput<typeof sayingSchema>;

/** A message is sent until it is answered, so each has an id. */
export const saidSchema = v.object({ id: text(60), saying: sayingSchema });

/** Empty once it has been taken. The host words its refusals, and the relay names its own. */
export interface Answer {
  readonly why?: string;
  readonly refusal?: Refusal;
}

export interface Ballot {
  readonly id: string;
  readonly question: string;
  readonly options: readonly {
    readonly label: string;
    readonly count?: number;
    readonly remark?: string;
    readonly right?: boolean;
  }[];
  /** This phone has voted, or the count is over. */
  readonly done: boolean;
}

export interface GameView {
  /** The id of its rules. */
  readonly id: string;
  readonly seats: readonly { readonly id: string; readonly label: string }[];
  readonly seat: string | null;
  /** A seat that waits for the host's approval. */
  readonly asked?: string;
  readonly lines: readonly string[];
  readonly ballot?: Ballot;
  readonly hand?: { readonly position: string; readonly view: unknown };
}

/** All that a phone is sent, whole every time. Its words are the laptop's, so it needs none of a game's code. */
export interface GuestView {
  readonly name: string;
  readonly language: string;
  readonly shut?: 'locked' | 'removed';
  readonly game?: GameView;
  readonly poll?: Ballot;
  /** At a workshop: the game whose screen takes over, and once the device is admitted, what it is given. */
  readonly errand?: { readonly game: string; readonly table?: number; readonly given?: string };
}

export interface Showing {
  readonly to: string;
  readonly view: GuestView;
  /** It may send more than `MAX_SAID_BYTES`. */
  readonly trusted?: boolean;
}

export interface Opening {
  /** Where phones can reach the relay, such as `192.168.1.5:8420`. */
  readonly addresses: readonly string[];
  readonly guests: readonly string[];
}

export interface FromHost {
  open(code: string, done: (opening: Opening) => void): void;
  show(showings: readonly Showing[]): void;
  close(): void;
}

export interface ToHost {
  joined(guest: string): void;
  left(guest: string): void;
  said(guest: string, said: unknown, answer: (answer: Answer) => void): void;
  addresses(addresses: readonly string[]): void;
  /** Another tab has taken the room. */
  replaced(): void;
}

export interface FromGuest {
  say(said: unknown, answer: (answer: Answer) => void): void;
}

export interface ToGuest {
  view(view: GuestView): void;
  closed(): void;
}
