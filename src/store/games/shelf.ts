import { clippedName } from '../../edition/edition-schema.ts';
import { outcomeOf } from '../../engine/queries.ts';
import { sameJson, type Source } from '../../files/json.ts';
import { freshStamp } from '../../platform/ids.ts';
import { createShelf } from '../../platform/shelf.ts';
import { copyOf, revised, stateOf, type Game } from '../../record/game.ts';
import { readGame } from '../../record/read-game.ts';
import { checkSavedFields, fromSavedGame, SAVED_GAME, toSavedGame } from '../../record/saved-game.ts';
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
export function storeGame(game: Game, basedOn?: number): Promise<boolean> {
  return gameShelf.save(game.id, game, { revision: game.revision, basedOn });
}

export const loadGame = gameShelf.open;

export async function renameGame(id: string, name: string): Promise<void> {
  const game = await loadGame(id);
  const stored = await storeGame(revised(game, { name: clippedName(name) }, Date.now()), game.revision);
  if (!stored) await renameGame(id, name);
}

/** Never overwrites: a game that differs from the stored one with its id is kept beside it as a copy. */
export async function adoptGame(game: Game): Promise<Game> {
  const stored = await gameShelf.loadText(game.id);
  const same =
    stored !== null &&
    (await gameShelf.load(game.id).then(
      (other) => sameJson(other && toSavedGame(other), toSavedGame(game)),
      () => false,
    ));
  if (same) return game;
  const adopted = stored === null ? game : copyOf(game, freshStamp());
  await storeGame(adopted);
  return adopted;
}

export async function importGame(source: Source): Promise<Game> {
  return adoptGame(readGame(source, freshStamp()));
}
