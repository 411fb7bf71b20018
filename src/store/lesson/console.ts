import { create } from 'zustand';
import { clipped } from '../../files/text.ts';
import { annotate, eraseNote, rewind } from '../../history/history.ts';
import { readTabValue, writeTabValue } from '../../platform/preferences.ts';
import type { Game } from '../../record/game.ts';
import { MAX_NOTE_TEXT } from '../../record/saved-game.ts';
import { changeGame } from '../session.ts';

/** The id of the game whose console is open in this tab. */
export const useConsoleFor = create<unknown>(() => readTabValue('console'));

export function showConsoleFor(gameId: string | null): void {
  useConsoleFor.setState(gameId, true);
  writeTabValue('console', gameId);
}

export function rewindTo({ history }: Game, steps: number): void {
  changeGame({ history: rewind(history, steps) });
}

/** `turn` counts from 1. A note on the turn in play goes where the game stands. */
export function pinNote({ history }: Game, turn: number, text: string): void {
  const lastStep = history.steps.findIndex(({ state }) => state.turnsPlayed >= turn);
  changeGame({
    history: annotate(history, clipped(text.trim(), MAX_NOTE_TEXT), lastStep === -1 ? undefined : lastStep),
  });
}

export function unpinNote({ history }: Game, nth: number): void {
  changeGame({ history: eraseNote(history, nth) });
}
