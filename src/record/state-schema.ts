import * as v from 'valibot';
import { currencySchema, purseEntries, roleSchema, spaceIdSchema } from '../edition/edition-schema.ts';
import type { Edition } from '../edition/edition.ts';
import { ELECTION_CARDS, MAX_ROLES, MIN_ROLES, ROUNDS } from '../edition/printed.ts';
import { legalMoves } from '../engine/legal-moves.ts';
import { checkOpening } from '../engine/opening.ts';
import { CHOICES, DECK_ORIGINS, PHASES, type GameState } from '../engine/state.ts';
import { Problem } from '../files/problem.ts';
import { identifier, list, requireKnown, wholeNumber, type Schema } from '../files/schema.ts';
import { cardsSchema } from './action-schema.ts';
import { layoutEntries, scriptEntries, seedSchema } from './opening-schema.ts';

/** A saved game holds its edition once, so the states in it leave theirs out. */
export type StoredState = Omit<GameState, 'edition'>;

export function storedState({ edition: _edition, ...state }: GameState): StoredState {
  return state;
}

const count = wholeNumber(0, MAX_ROLES * ROUNDS);

export const storedStateSchema: Schema<StoredState> = v.object({
  players: list(
    v.object({ role: roleSchema, space: spaceIdSchema, ...purseEntries, privilegeUsed: v.boolean() }),
    MIN_ROLES,
    MAX_ROLES,
  ),
  ...layoutEntries(0),
  turnsPlayed: count,
  turnCount: count,
  phase: v.picklist(PHASES),
  choice: v.nullable(v.picklist(CHOICES)),
  electionCards: list(currencySchema, 0, ELECTION_CARDS),
  drawn: cardsSchema,
  foreseen: cardsSchema,
  unseenFloods: v.object({
    byPile: list(count, ROUNDS, ROUNDS),
    byShade: v.object({ light: count, moderate: count, dark: count }),
  }),
  deckOrigin: v.picklist(DECK_ORIGINS),
  climate: identifier,
  development: wholeNumber(-50, 50),
  pile: v.object(purseEntries),
  discards: v.object(purseEntries),
  secrets: v.object({
    deck: cardsSchema,
    ...scriptEntries,
    currencyShuffles: wholeNumber(0, 10_000),
    seed: seedSchema,
  }),
});

/** For a state that no replay vouches for: checks that play can go on from it. */
export function trustState(edition: Edition, stored: StoredState): GameState {
  const state = { ...stored, edition };
  const { drawn, secrets, turnsPlayed, turnCount, phase, choice, foreseen } = state;
  checkOpening(edition, { ...state, deck: [...drawn, ...secrets.deck] });
  requireKnown(
    'state.climate',
    [state.climate],
    edition.climate.track.map(({ id }) => id),
  );

  const betweenTurns = phase === 'draw' || phase === 'over';
  const playable =
    drawn.length === turnsPlayed + (betweenTurns ? 0 : 1) &&
    turnCount <= drawn.length + secrets.deck.length &&
    (phase === 'card') === (choice !== null) &&
    foreseen.every((card, index) => secrets.deck[index] === card) &&
    (phase === 'over' ? turnsPlayed === turnCount : turnsPlayed < turnCount && legalMoves(state).length > 0);
  if (!playable) throw new Problem('game.inconsistent');
  return state;
}
