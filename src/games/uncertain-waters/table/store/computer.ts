/** A computer player's turn at the open table: one move at a time, through the same door as a person's. */

import * as v from 'valibot';
import { create } from 'zustand';
import type { Plan } from '../../players/computer/plan.ts';
import type { RoleId } from '../../rules/edition/edition.ts';
import type { Move } from '../../rules/engine/moves.ts';
import { publicView, type GameState, type PublicView } from '../../rules/engine/state.ts';
import { reasonOf } from '../../../../kit/files/problem.ts';
import { readTabValue, writeTabValue } from '../../../../kit/browser/preferences.ts';
import { stateOf, type ComputerPlayer, type Game } from '../../rules/record/game.ts';
import { gameShelf } from '../../../../shell/saves/shelf.ts';
import { runJob } from '../../jobs/run-job.ts';
import { notify } from '../../../../kit/controls/notices.ts';
import { changeGame, useSession } from '../../../../shell/saves/session.ts';
import { selectionFor } from './aim.ts';
import { dispatch } from './play.ts';
import { positionOf, setSelection } from './selection.ts';

/** A plan that is being carried out. */
export interface Intent {
  readonly plan: Plan;
  /** The position that the plan was made in. */
  readonly view: PublicView;
  /** The moves still to make, which hold only while the game is in the state `from`. */
  readonly moves: readonly Move[];
  readonly from: GameState;
}

interface ComputerPlay {
  readonly intent: Intent | null;
  /** The id of the game in which the computer was told to wait. */
  readonly pausedIn: string | null;
  /** The position, reached by an undo or a rewind, in which it was told to play on. */
  readonly forgiven: string | null;
}

const idOrNull = v.nullable(v.string());
const keptSchema = v.fallback(v.object({ pausedIn: idOrNull, forgiven: idOrNull }), {
  pausedIn: null,
  forgiven: null,
});

const useComputerPlay = create<ComputerPlay>(() => ({
  intent: null,
  ...v.parse(keptSchema, readTabValue('computer')),
}));

function setWaiting(change: Partial<Omit<ComputerPlay, 'intent'>>): void {
  useComputerPlay.setState(change);
  const { pausedIn, forgiven } = useComputerPlay.getState();
  writeTabValue('computer', { pausedIn, forgiven });
}

/** After an undo or a rewind the computer waits, or it would at once redo what was taken back. */
export function useComputerPaused(game: Game): boolean {
  const last = game.history.entries.findLast(({ kind }) => kind !== 'note');
  const wentBack = last !== undefined && last.kind !== 'action';
  return useComputerPlay(
    ({ pausedIn, forgiven }) => pausedIn === game.id || (wentBack && forgiven !== positionOf(game)),
  );
}

export function useIntent(game: Game): Intent | null {
  return useComputerPlay(({ intent }) => (intent?.from === stateOf(game) ? intent : null));
}

export function pauseComputer(): void {
  setWaiting({ pausedIn: useSession.getState().game?.id ?? null });
}

export function resumeComputer(): void {
  const { game } = useSession.getState();
  setWaiting({ pausedIn: null, forgiven: game && positionOf(game) });
}

/** Two tabs must not both move for the computer, so the one that is only watching gives way. */
export function giveWayToOtherTabs(gameId: string): () => void {
  return gameShelf.subscribe(({ id, inOtherTab }) => inOtherTab && id === gameId && pauseComputer());
}

/** With no player, the role goes back to a person. */
export function handOver(role: RoleId, computer: ComputerPlayer | undefined): void {
  const seats = useSession.getState().game?.seats;
  if (!seats) return;
  changeGame({
    seats: { ...seats, [role]: { name: seats[role]?.name ?? '', ...(computer && { computer }) } },
  });
  useComputerPlay.setState({ intent: null });
  resumeComputer();
}

/** Makes the intent known, and previews its next move on the board. */
function intend(intent: Intent): void {
  const [move] = intent.moves;
  useComputerPlay.setState({ intent: move ? intent : null });
  if (move) setSelection(selectionFor(move));
}

/** The player is given the public view alone, and thinks off the page's thread. */
export async function decide(
  from: GameState,
  player: ComputerPlayer,
  seed: string,
  signal: AbortSignal,
): Promise<void> {
  const view = publicView(from);
  try {
    const plan = await runJob('choosePlan', { view, player, seed }, { signal });
    if (!signal.aborted) intend({ plan, view, moves: plan.moves, from });
  } catch (error) {
    if (signal.aborted) return;
    pauseComputer();
    notify(reasonOf(error));
  }
}

export function playNextMove(): void {
  const { intent } = useComputerPlay.getState();
  const before = useSession.getState().game;
  const [move, ...moves] = intent?.moves ?? [];
  if (!intent || !move || !before || stateOf(before) !== intent.from) return;

  dispatch(move);
  const from = stateOf(useSession.getState().game ?? before);
  // A refusal, as when a script has run out of dice, has been shown and would only be met again.
  if (from === intent.from) pauseComputer();
  else intend({ ...intent, moves, from });
}
