import { create } from 'zustand';
import { readTabValue, writeTabValue } from '../../kit/browser/preferences.ts';

/** The id of the game whose console is open in this tab. */
export const useConsoleFor = create<unknown>(() => readTabValue('console'));

export function showConsoleFor(gameId: string | null): void {
  useConsoleFor.setState(gameId, true);
  writeTabValue('console', gameId);
}
