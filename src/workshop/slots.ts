/** Which table a result belongs to, and which of its games it is. */

import { sameJson } from '../files/json.ts';
import type { Game } from '../record/game.ts';
import { amended, hasGame, withTableCount, type Result, type Slot, type Workshop } from './workshop.ts';

function firstFree(taken: readonly number[]): number {
  let number = 1;
  while (taken.includes(number)) number++;
  return number;
}

export function freeTable({ results }: Workshop): number {
  return firstFree(results.map(({ table }) => table));
}

export function freeSlot({ results }: Workshop, table: number): Slot {
  const here = results.filter((result) => result.table === table);
  return { table, sitting: firstFree(here.map(({ sitting }) => sitting)) };
}

/** Keeps the results in order, with a table for each. */
export function withResults(workshop: Workshop, results: readonly Result[]): Workshop {
  const sorted = [...results].sort((a, b) => a.table - b.table || a.sitting - b.sitting);
  return withTableCount({ ...workshop, results: sorted }, workshop.tables.length);
}

function peopleOf({ seats }: Game): string[] {
  return [...new Set(Object.values(seats).map(({ name }) => name))].filter(Boolean).sort();
}

/** The table where the same named people have played, else the first without a result. */
export function likelyTable(workshop: Workshop, game: Game): number {
  const people = peopleOf(game);
  const played = workshop.results.filter(hasGame);
  const earlier = people.length > 0 && played.find((result) => sameJson(peopleOf(result.game), people));
  return earlier ? earlier.table : freeTable(workshop);
}

/** Whatever held that place at the table takes this result's old one. */
export function withSitting(workshop: Workshop, id: string, sitting: number): Workshop {
  const moved = workshop.results.find((result) => result.id === id);
  if (!moved) return workshop;
  const swapped = workshop.results.map((result) =>
    result.table === moved.table && result.sitting === sitting
      ? { ...result, sitting: moved.sitting }
      : result,
  );
  return withResults(
    workshop,
    amended(swapped, id, () => ({ sitting })),
  );
}

/** Puts a result at a table, before any game there that began later. */
export function seated(workshop: Workshop, result: Result): Workshop {
  const begun = hasGame(result) ? result.game.createdAt : 0;
  const begunLater = workshop.results
    .filter(hasGame)
    .filter(({ table, sitting }) => table === result.table && sitting < result.sitting)
    .filter(({ game }) => begun > 0 && game.createdAt > begun);
  return begunLater.reduceRight(
    (before, { sitting }) => withSitting(before, result.id, sitting),
    withResults(workshop, [...workshop.results, result]),
  );
}

export function withoutResult(workshop: Workshop, id: string): Workshop {
  return { ...workshop, results: workshop.results.filter((result) => result.id !== id) };
}

export function movedToTable(workshop: Workshop, id: string, table: number): Workshop {
  const result = workshop.results.find((candidate) => candidate.id === id);
  const rest = withoutResult(workshop, id);
  if (!result) return workshop;
  const settled = hasGame(result) ? { id, game: result.game } : result;
  return seated(rest, { ...settled, ...freeSlot(rest, table) });
}
