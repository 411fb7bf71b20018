import { open } from 'node:fs/promises';
import type { SimulatedGame } from '../../games/uncertain-waters/players/simulation/simulate.ts';
import { Problem } from '../../kit/files/problem.ts';
import { errorCodeOf } from '../system-error.ts';
import '../words.ts';

const COLUMNS = ['game', 'roles', 'development', 'outcome', 'resilient', 'open', 'destroyed'] as const;

interface GamesCsv {
  readonly add: (games: readonly SimulatedGame[]) => Promise<void>;
  readonly close: () => Promise<void>;
}

/** Cells hold only numbers and the game's own fixed ids, so none needs quoting. */
function rowOf(game: SimulatedGame): string {
  return `${COLUMNS.map((column) => (column === 'roles' ? game.roles.join(' ') : game[column])).join(',')}\n`;
}

/** Rows are written as they come, so that no run is too long for memory. */
export async function openGamesCsv(path: string): Promise<GamesCsv> {
  const file = await open(path, 'w').catch((error: unknown) => {
    throw errorCodeOf(error) === 'ENOENT' ? new Problem('cli.no-such-folder') : error;
  });
  await file.appendFile(`${COLUMNS.join(',')}\n`);
  return { add: (games) => file.appendFile(games.map(rowOf).join('')), close: () => file.close() };
}
