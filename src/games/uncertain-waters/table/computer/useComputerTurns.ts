import { useEffect } from 'react';
import { stateOf, type Game } from '../../rules/record/game.ts';
import {
  decide,
  giveWayToOtherTabs,
  playNextMove,
  useComputerPaused,
  useIntent,
  type Intent,
} from '../store/computer.ts';
import { select } from '../store/selection.ts';
import type { Table } from '../store/table.ts';

/** In milliseconds: time to read a reason, to see a move, to count a card, and to take in a flood. */
const PACE = { reason: 3000, move: 1400, card: 300, flood: 8000 };

function paceOf({ plan, moves }: Intent): number {
  const type = moves[0]?.type;
  if (moves.length === plan.moves.length) return type === 'draw' ? PACE.move : PACE.reason;
  return type === 'give' || type === 'distribute' ? PACE.card : PACE.move;
}

/** Acts after a wait, and waits again for as long as nobody can see the table. Returns how to call it off. */
function whileWatched(milliseconds: number, act: () => void): () => void {
  const timer = setInterval(() => {
    if (document.hidden || document.querySelector('dialog[open]')) return;
    clearInterval(timer);
    act();
  }, milliseconds);
  return () => clearInterval(timer);
}

/** Plays the computer's roles at a watchable pace. */
export function useComputerTurns(game: Game, { computer, prompt }: Table): void {
  const state = stateOf(game);
  const intent = useIntent(game);
  const player = useComputerPaused(game) ? null : computer;
  const showsFlood = prompt === 'flood';

  useEffect(() => giveWayToOtherTabs(game.id), [game.id]);

  useEffect(() => {
    if (!player) return undefined;
    if (showsFlood) return whileWatched(PACE.flood, () => select({ floodSeen: true }));
    if (intent) return whileWatched(paceOf(intent), playNextMove);
    const thinking = new AbortController();
    void decide(state, player, game.id, thinking.signal);
    return () => thinking.abort();
  }, [game.id, state, player, showsFlood, intent]);
}
