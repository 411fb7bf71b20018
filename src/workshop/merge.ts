import { Problem } from '../files/problem.ts';
import { byteLength, MEGABYTE } from '../files/text.ts';
import type { Game } from '../record/game.ts';
import { toSavedGame } from '../record/saved-game.ts';
import { kinshipOf } from './same-game.ts';
import { freeSlot, likelyTable, movedToTable, seated } from './slots.ts';
import { amended, hasGame, MAX_RESULTS, type FinalCounts, type Workshop } from './workshop.ts';

/** Moves and notes in all games together. A real game has about a hundred. */
export const MAX_TOTAL_ENTRIES = 20_000;
/** It leaves room in a workshop's file for all the rest. */
const MAX_GAMES_BYTES = 6 * MEGABYTE;

/** A game as it comes back from a table, which may have said its number. */
export interface Arrival {
  readonly game: Game;
  readonly table?: number;
}

export interface Merged {
  readonly workshop: Workshop;
  readonly outcome: 'added' | 'replaced' | 'duplicate' | 'outdated';
  /** The result that now stands for the game. */
  readonly id: string;
}

const sizes = new WeakMap<Game, number>();

function bytesOf(game: Game): number {
  const size = sizes.get(game) ?? byteLength(JSON.stringify(toSavedGame(game)));
  sizes.set(game, size);
  return size;
}

function withinLimits(workshop: Workshop): Workshop {
  const games = workshop.results.filter(hasGame).map(({ game }) => game);
  const total = (measure: (game: Game) => number): number =>
    games.reduce((sum, game) => sum + measure(game), 0);
  if (workshop.results.length > MAX_RESULTS)
    throw new Problem('workshop.too-many-results', { limit: MAX_RESULTS });
  if (
    total(({ earlierEntries, history }) => earlierEntries.length + history.entries.length) >
      MAX_TOTAL_ENTRIES ||
    total(bytesOf) > MAX_GAMES_BYTES
  ) {
    throw new Problem('workshop.too-many-moves');
  }
  return workshop;
}

function freeId({ results }: Workshop, wanted: string): string {
  let id = wanted;
  for (let copy = 2; results.some((result) => result.id === id); copy++) id = `${wanted}-${copy}`;
  return id;
}

function placed(workshop: Workshop, { game, table }: Arrival): Merged {
  const kin = workshop.results
    .filter(hasGame)
    .map((result) => ({ id: result.id, kinship: kinshipOf(game, result.game) }));
  const covering = kin.find(({ kinship }) => kinship === 'same' || kinship === 'earlier');
  if (covering)
    return { workshop, id: covering.id, outcome: covering.kinship === 'same' ? 'duplicate' : 'outdated' };

  const overtaken = kin.find(({ kinship }) => kinship === 'later');
  if (overtaken) {
    const results = amended(workshop.results, overtaken.id, () => ({ game }));
    return { workshop: withinLimits({ ...workshop, results }), id: overtaken.id, outcome: 'replaced' };
  }
  const id = freeId(workshop, game.id);
  const guess = table === undefined && { tableGuessed: true };
  const slot = freeSlot(workshop, table ?? likelyTable(workshop, game));
  return { workshop: withinLimits(seated(workshop, { id, game, ...slot, ...guess })), id, outcome: 'added' };
}

/** A game counts once, at its latest. It keeps the table that it was given, unless that was only a guess. */
export function mergeGame(workshop: Workshop, arrival: Arrival): Merged {
  const merged = placed(workshop, arrival);
  const result = merged.workshop.results.filter(hasGame).find(({ id }) => id === merged.id);
  if (!result?.tableGuessed || arrival.table === undefined) return merged;
  return { ...merged, workshop: movedToTable(merged.workshop, merged.id, arrival.table) };
}

export function withSummary(workshop: Workshop, table: number, summary: FinalCounts): Workshop {
  return withinLimits(
    seated(workshop, { id: freeId(workshop, 'summary'), summary, ...freeSlot(workshop, table) }),
  );
}
