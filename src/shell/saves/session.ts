/** The game that is open in this tab, and its saving. */

import { create } from 'zustand';
import { message } from '../../kit/words/message.ts';
import { goTo } from '../../kit/browser/address.ts';
import { freshStamp } from '../../kit/browser/ids.ts';
import { createQueue } from '../../kit/browser/queue.ts';
import { askToKeepStorage } from '../../kit/browser/storage.ts';
import {
  copyOf,
  revised,
  type Game,
  type GameChange,
} from '../../games/uncertain-waters/rules/record/game.ts';
import { kinshipById } from '../../games/uncertain-waters/workshop/model/same-game.ts';
import { gameShelf, loadGame, storeGame } from './shelf.ts';
import { notify, notifyRefusedEdit } from '../../kit/controls/notices.ts';

interface Session {
  readonly game: Game | null;
  /** The revision that storage is known to hold. */
  readonly savedRevision: number;
  /** True from opening a stored game until its recap is closed. */
  readonly resumed: boolean;
}

export const useSession = create<Session>(() => ({ game: null, savedRevision: 0, resumed: false }));

/** Reads and writes of the open game take turns, so that none overtakes another. */
const inTurn = createQueue();

function show(game: Game, resumed: boolean): void {
  useSession.setState({ game, savedRevision: game.revision, resumed });
}

async function saveOpenGame(): Promise<void> {
  const { game, savedRevision } = useSession.getState();
  if (!game || game.revision === savedRevision) return;
  if (await storeGame(game, savedRevision, () => void inTurn(() => keepOvertaken(game))))
    return useSession.setState({ savedRevision: game.revision });

  const theirs = await gameShelf.load(game.id).catch(() => null);
  if (!theirs || theirs.revision === savedRevision) {
    // Nothing newer is stored: the entry is damaged, and the game in this tab mends it.
    await storeGame(game);
    return useSession.setState({ savedRevision: game.revision });
  }

  await keepOvertaken(useSession.getState().game ?? game);
}

/** Of each game, the fullest state that has been kept as a copy. */
const overtaken = new Map<string, Game>();

/** Another tab saved first. Its moves stand, and this tab's are kept as a copy. */
async function keepOvertaken(held: Game): Promise<void> {
  const kept = overtaken.get(held.id);
  if (kept && ['same', 'earlier'].includes(kinshipById(held, kept))) return;
  const open = useSession.getState().game;
  const ours = open && kinshipById(open, held) === 'later' ? open : held;
  overtaken.set(ours.id, ours);
  const theirs = await gameShelf.load(ours.id).catch(() => null);
  if (theirs && open?.id === ours.id) show(theirs, false);
  notify(message('session.kept-as-copy'));
  await storeGame(copyOf(ours, freshStamp()));
}

/** A change that could not be read back is undone, so that the stored game always opens. */
async function takeBackUnsaved(error: unknown): Promise<void> {
  const { game } = useSession.getState();
  const stored = game && (await gameShelf.load(game.id).catch(() => null));
  if (stored) show(stored, false);
  notifyRefusedEdit(error);
}

async function catchUp(): Promise<void> {
  const { game } = useSession.getState();
  const stored = game && (await gameShelf.load(game.id).catch(() => null));
  const now = useSession.getState();
  // With a move of its own still to save, this tab learns of the clash from that write.
  if (!stored || stored.revision <= now.savedRevision || now.game?.revision !== now.savedRevision) return;
  show(stored, false);
  notify(message('session.caught-up'));
}

/** Follows changes that other tabs make to the open game, until the returned function is called. */
export function followOtherTabs(): () => void {
  const check = (): void => void inTurn(catchUp);
  const unsubscribe = gameShelf.subscribe(({ id, inOtherTab }) => {
    if (inOtherTab && id === useSession.getState().game?.id) check();
  });
  // A sleeping tab misses messages.
  document.addEventListener('visibilitychange', check);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', check);
  };
}

/** The game that `beginGame` is on its way to. Any other arrival at a table is a return. */
let justBegun: string | null = null;

export function openGame(id: string): Promise<void> {
  return inTurn(async () => {
    const returning = id !== justBegun;
    justBegun = null;
    if (!returning) return;
    const stored = await loadGame(id);
    const resumed = stored.history.entries.length + stored.earlierEntries.length > 0;
    const { game } = useSession.getState();
    // The open game is on screen already, and may have moved on while the stored one was read.
    if (game?.id === id && game.revision >= stored.revision) setResumed(resumed);
    else show(stored, resumed);
  });
}

/** Saves a new game and goes to its table. */
export function beginGame(game: Game): Promise<void> {
  void askToKeepStorage();
  return inTurn(async () => {
    await storeGame(game);
    show(game, false);
    justBegun = game.id;
    goTo(`/game/${game.id}`);
  });
}

/** Every change to the open game goes through here, and is saved at once. */
export function changeGame(change: GameChange): void {
  const { game } = useSession.getState();
  if (!game) return;
  useSession.setState({ game: revised(game, change, Date.now()) });
  void inTurn(() => saveOpenGame().catch(takeBackUnsaved));
}

export function setResumed(resumed: boolean): void {
  useSession.setState({ resumed });
}
