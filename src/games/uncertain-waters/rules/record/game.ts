import { clippedName } from '../edition/edition-schema.ts';
import type { Edition, RoleId } from '../edition/edition.ts';
import { formatCode } from '../edition/game-code.ts';
import { editionInTown, type Town } from '../edition/towns/town.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Action } from '../engine/moves.ts';
import { startGame, type Opening } from '../engine/opening.ts';
import { deal, type Setup } from '../engine/setup.ts';
import type { Die, GameState } from '../engine/state.ts';
import {
  beginHistory,
  present,
  type Entry,
  type History,
  type Step,
} from '../../../../kit/history/history.ts';
import type { Lesson } from './lesson.ts';

export type GameHistory = History<GameState, Action, GameEvent>;
export type GameStep = Step<GameState, Action, GameEvent>;

export const COMPUTER_PLAYERS = ['idle', 'novice', 'team', 'planner'] as const;
export type ComputerPlayer = (typeof COMPUTER_PLAYERS)[number];

export interface Seat {
  /** A person's or a team's name. It may be empty. */
  readonly name: string;
  /** Set while the computer plays the role. */
  readonly computer?: ComputerPlayer;
}

export type Seats = Readonly<Partial<Record<RoleId, Seat>>>;

/** How the table runs a game. None of it changes the rules. */
export interface GameOptions {
  /** The group rolls its own dice and taps in what they show. */
  readonly realDice?: boolean;
  readonly adviserOff?: boolean;
  /** The guided first game. */
  readonly guided?: boolean;
  readonly lesson?: Lesson;
  /** Set on a copy that plays another game on from an earlier turn: that game's id, and the steps they share. */
  readonly whatIf?: { readonly of: string; readonly at: number };
  /** The id of the game that this one is a rematch of. It orders them whatever the clock said. */
  readonly follows?: string;
}

/** The pure layers have no clock and no randomness, so a new game is handed its id and the time. */
export interface Stamp {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** One game, whole: nothing outside it can change how it plays. */
export interface Game {
  readonly id: string;
  /** Rises with every change. */
  readonly revision: number;
  /** Empty until someone names it. */
  readonly name: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** As played, on the town's board. */
  readonly edition: Edition;
  readonly town: Town | null;
  /** The game code, where the deal came from one. */
  readonly code: string | null;
  readonly opening: Opening;
  readonly seats: Seats;
  readonly options: GameOptions;
  /**
   * Entries played under other rules, which today's rules do not reproduce. Where there are any, the
   * history starts at the position that they led to.
   */
  readonly earlierEntries: readonly Entry<Action>[];
  readonly history: GameHistory;
}

type Details = Partial<Pick<Game, 'name' | 'town' | 'code' | 'seats' | 'options'>>;

/** A phone's keyboard can type past a field's limit, and a translation can be any length. */
function withShortNames(game: Game): Game {
  const seats = Object.entries(game.seats).map(
    ([role, seat]) => [role, { ...seat, name: clippedName(seat.name) }] as const,
  );
  return { ...game, name: clippedName(game.name), seats: Object.fromEntries(seats) };
}

export function gameFromOpening(
  stamp: Stamp,
  edition: Edition,
  opening: Opening,
  details: Details = {},
): Game {
  return withShortNames({
    id: stamp.id,
    revision: 1,
    name: '',
    createdAt: stamp.time,
    updatedAt: stamp.time,
    edition,
    town: null,
    code: null,
    opening,
    seats: {},
    options: {},
    earlierEntries: [],
    history: beginHistory(startGame(edition, opening)),
    ...details,
  });
}

export function gameFromSetup(stamp: Stamp, setup: Setup, details: Details = {}): Game {
  const { town, code } = setup;
  const edition = editionInTown(setup.edition, town);
  return gameFromOpening(stamp, edition, deal(setup), { ...details, town, code: formatCode(code) });
}

export function stateOf({ history }: Pick<Game, 'history'>): GameState {
  return present(history);
}

export function eventsOf({ history }: Pick<Game, 'history'>): GameEvent[] {
  return history.steps.flatMap(({ events }) => events);
}

export type GameChange = Partial<Pick<Game, 'name' | 'seats' | 'options' | 'history'>>;

export function revised(game: Game, change: GameChange, time: number): Game {
  return { ...game, ...change, revision: game.revision + 1, updatedAt: time };
}

export function copyOf(game: Game, { id, time }: Stamp, change: GameChange = {}): Game {
  return { ...game, ...change, id, revision: 1, createdAt: time, updatedAt: time };
}

/** The floods that the table rolled its own dice for, by turn from 1. */
export function realRollsOf({ history }: Pick<Game, 'history'>): { turn: number; dice: readonly Die[] }[] {
  return history.steps.flatMap(({ action, state }) =>
    action.type === 'roll' && action.dice ? [{ turn: state.turnsPlayed + 1, dice: action.dice }] : [],
  );
}
