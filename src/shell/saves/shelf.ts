import { clippedName } from '../../games/uncertain-waters/rules/edition/edition-schema.ts';
import { countConditions } from '../../games/uncertain-waters/rules/engine/locations.ts';
import { outcomeOf } from '../../games/uncertain-waters/rules/engine/queries.ts';
import { canonicalJson, sameJson } from '../../kit/files/json.ts';
import { freshStamp, idBeside } from '../../kit/browser/ids.ts';
import { createShelf, type Adopted } from '../../kit/browser/shelf.ts';
import { revised, stateOf, type Game } from '../../games/uncertain-waters/rules/record/game.ts';
import { readGame } from './model/read-game.ts';
import { checkSavedFields, fromSavedGame, SAVED_GAME, toSavedGame } from './model/saved-game.ts';
import { kinshipById } from '../../games/uncertain-waters/workshop/model/same-game.ts';
import { GAMES_SHELF, gameSummarySchema, type GameSummary } from './summary.ts';

function summariseGame(game: Game): GameSummary {
  const state = stateOf(game);
  const names = state.players.map(({ role }) => game.seats[role]?.name ?? '');
  return {
    name: game.name,
    town: game.town?.name ?? '',
    code: game.code,
    people: [...new Set(names)].filter(Boolean),
    roles: state.players.length,
    turnsPlayed: state.turnsPlayed,
    turnCount: state.turnCount,
    outcome: outcomeOf(state),
    updatedAt: game.updatedAt,
    whatIf: game.options.whatIf !== undefined,
    counts: countConditions(state.locations),
  };
}

export const gameShelf = createShelf({
  name: GAMES_SHELF,
  format: SAVED_GAME,
  missing: 'saves.missing',
  toDocument: toSavedGame,
  fromDocument: fromSavedGame,
  checkEdit: checkSavedFields,
  summarise: summariseGame,
  summarySchema: gameSummarySchema,
});

/** Returns false if `basedOn` is no longer the stored revision. */
export function storeGame(game: Game, basedOn?: number, rescue?: () => void): Promise<boolean> {
  return gameShelf.save(game.id, game, { revision: game.revision, basedOn, rescue });
}

export const loadGame = gameShelf.open;

export async function renameGame(id: string, name: string): Promise<void> {
  const game = await loadGame(id);
  const stored = await storeGame(revised(game, { name: clippedName(name) }, Date.now()), game.revision);
  if (!stored) await renameGame(id, name);
}

/**
 * Never overwrites. An older state of a stored game is not added, and any other that differs is kept beside
 * it, with its own dates. Returns the id that holds the game.
 */
export async function adoptGame(game: Game): Promise<Adopted> {
  const held = await gameShelf.load(game.id).catch(() => 'damaged' as const);
  const covered =
    held !== null &&
    held !== 'damaged' &&
    (kinshipById(game, held) === 'earlier' || sameJson(toSavedGame(held), toSavedGame(game)));
  if (covered) return { id: game.id, added: false };
  const id = held === null ? game.id : idBeside(game.id, canonicalJson(toSavedGame(game)));
  if (held !== null && (await gameShelf.loadText(id)) !== null) return { id, added: false };
  return { id, added: await storeGame({ ...game, id }, 0) };
}

export async function importGame(source: string): Promise<Adopted> {
  return adoptGame(readGame(source, freshStamp()));
}
