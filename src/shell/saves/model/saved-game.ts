import * as v from 'valibot';
import {
  nameSchema,
  roleSchema,
  toEdition,
} from '../../../games/uncertain-waters/rules/edition/edition-schema.ts';
import type { Edition } from '../../../games/uncertain-waters/rules/edition/edition.ts';
import { parseCode } from '../../../games/uncertain-waters/rules/edition/game-code.ts';
import { toTown } from '../../../games/uncertain-waters/rules/edition/towns/town.ts';
import { apply } from '../../../games/uncertain-waters/rules/engine/apply.ts';
import type { Action } from '../../../games/uncertain-waters/rules/engine/moves.ts';
import { startGame } from '../../../games/uncertain-waters/rules/engine/opening.ts';
import { RULES_VERSION, type GameState } from '../../../games/uncertain-waters/rules/engine/state.ts';
import { headerOf, upgrade, type Format } from '../../../kit/files/format.ts';
import { sameJson } from '../../../kit/files/json.ts';
import { Problem } from '../../../kit/files/problem.ts';
import {
  list,
  storedId,
  tagged,
  text,
  validate,
  wholeNumber,
  type Schema,
} from '../../../kit/files/schema.ts';
import { MEGABYTE } from '../../../kit/files/text.ts';
import { beginHistory, present, type Entry } from '../../../kit/history/history.ts';
import { replay } from '../../../kit/history/replay.ts';
import { describeRefusal } from '../../../games/uncertain-waters/rules/narration/refusals.ts';
import { actionSchema } from '../../../games/uncertain-waters/rules/record/action-schema.ts';
import {
  COMPUTER_PLAYERS,
  stateOf,
  type Game,
  type GameHistory,
  type GameOptions,
  type Seats,
} from '../../../games/uncertain-waters/rules/record/game.ts';
import { lessonSchema } from '../../../games/uncertain-waters/rules/record/lesson.ts';
import { openingSchema } from '../../../games/uncertain-waters/rules/record/opening-schema.ts';
import { RefusedMove } from './refused-move.ts';
import {
  storedState,
  storedStateSchema,
  type StoredState,
} from '../../../games/uncertain-waters/rules/record/state-schema.ts';
import { trustState } from '../../../games/uncertain-waters/rules/record/trust-state.ts';

export const SAVED_GAME: Format = {
  name: 'uncertain-waters-game',
  version: 2,
  maxBytes: 4 * MEGABYTE,
  // Version 2 only adds optional fields.
  migrations: { 1: (game) => game },
};

export const MAX_ENTRIES = 10_000;
export const MAX_NOTE_TEXT = 2000;

export interface SavedGame extends Omit<Game, 'history'> {
  readonly format: string;
  readonly version: number;
  readonly rulesVersion: number;
  /** The position that `earlierEntries` led to. Null where there are none. */
  readonly checkpoint: StoredState | null;
  readonly entries: readonly Entry<Action>[];
  readonly state: StoredState;
}

const stepCount = wholeNumber(0, MAX_ENTRIES);
const timeSchema = wholeNumber(0, 8e15);

const entriesSchema: Schema<Entry<Action>[]> = list(
  tagged('kind', [
    v.object({ kind: v.literal('action'), action: actionSchema }),
    v.object({ kind: v.literal('undo') }),
    v.object({ kind: v.literal('rewind'), to: stepCount }),
    v.object({
      kind: v.literal('note'),
      at: stepCount,
      text: text(MAX_NOTE_TEXT),
      withheld: v.optional(v.literal(true)),
    }),
  ]),
  0,
  MAX_ENTRIES,
);

const flag = v.optional(v.boolean());
export const optionsSchema: Schema<GameOptions> = v.object({
  realDice: flag,
  adviserOff: flag,
  guided: flag,
  lesson: v.optional(lessonSchema),
  whatIf: v.optional(v.object({ of: storedId, at: stepCount })),
  follows: v.optional(storedId),
});

export const seatsSchema: Schema<Seats> = v.record(
  roleSchema,
  v.object({ name: nameSchema, computer: v.optional(v.picklist(COMPUTER_PLAYERS)) }),
);

const savedSchema = v.object({
  rulesVersion: wholeNumber(1, 1_000_000),
  id: storedId,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  name: nameSchema,
  createdAt: timeSchema,
  updatedAt: timeSchema,
  edition: v.unknown(),
  town: v.unknown(),
  code: v.nullable(text(20)),
  opening: openingSchema,
  seats: seatsSchema,
  options: optionsSchema,
  earlierEntries: entriesSchema,
  checkpoint: v.nullable(storedStateSchema),
  entries: entriesSchema,
  state: storedStateSchema,
});

export function toSavedGame(game: Game): SavedGame {
  const { history, ...rest } = game;
  return {
    ...headerOf(SAVED_GAME),
    rulesVersion: RULES_VERSION,
    ...rest,
    checkpoint: game.earlierEntries.length > 0 ? storedState(history.start) : null,
    entries: history.entries,
    state: storedState(stateOf(game)),
  };
}

/** Checks every field that play can change, and replays nothing. */
export function checkSavedFields(value: unknown): void {
  validate(savedSchema, value);
}

/** The history that the entries give, or the problem that stops them from reaching `last`. */
function replayTo(
  start: GameState,
  entries: readonly Entry<Action>[],
  last: StoredState,
): GameHistory | Problem {
  const replayed = replay(start, entries, apply);
  if (replayed.ok) {
    const arrives = sameJson(storedState(present(replayed.history)), last);
    return arrives ? replayed.history : new Problem('game.inconsistent');
  }
  if (!replayed.refusal) return new Problem('game.impossible-undo', { number: replayed.entry + 1 });
  return new RefusedMove(replayed.entry, describeRefusal(replayed.refusal, replayed.state));
}

let lastEdition: { readonly json: string; readonly edition: Edition } | null = null;

/** A workshop's games nearly always hold the same edition, which is then checked and kept once. */
function sharedEdition(value: unknown): Edition {
  const json = JSON.stringify(value ?? null);
  if (json !== lastEdition?.json) lastEdition = { json, edition: toEdition(value, 'edition') };
  return lastEdition.edition;
}

/** Reads a parsed saved game of any released version. */
export function fromSavedGame(value: unknown): Game {
  const { rulesVersion, checkpoint, entries, state, ...saved } = validate(
    savedSchema,
    upgrade(SAVED_GAME, value),
  );
  const edition = sharedEdition(saved.edition);
  const game = { ...saved, edition, town: saved.town === null ? null : toTown(saved.town) };
  const found = game.opening.players.length;
  const expected = game.code === null ? found : parseCode(game.code).roles;
  if (expected !== found) throw new Problem('opening.code-roles', { expected, found });
  if ((checkpoint === null) !== (game.earlierEntries.length === 0)) throw new Problem('game.inconsistent');

  const opened = startGame(edition, game.opening);
  const start = checkpoint ? trustState(opened, checkpoint) : opened;
  const history = replayTo(start, entries, state);
  if (!(history instanceof Problem)) return { ...game, history };
  if (rulesVersion === RULES_VERSION) throw history;
  if (entries.length === 0) return { ...game, history: beginHistory(start) };

  // Other rules gave another result. The game goes on from where its players left it.
  const earlierEntries = [...game.earlierEntries, ...entries].slice(-MAX_ENTRIES);
  return { ...game, earlierEntries, history: beginHistory(trustState(opened, state)) };
}
