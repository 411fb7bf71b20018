import { apply } from '../../engine/apply.ts';
import { branch } from '../../history/history.ts';
import { replay } from '../../history/replay.ts';
import { copyOf, type Game, type Stamp } from '../../record/game.ts';

/**
 * A copy of the game as it stood after `steps` steps. A transcript holds only the chance that its own moves
 * used, so a copy without a seed gets one, for whatever other choices need.
 */
export function whatIf(game: Game, steps: number, stamp: Stamp, name: string): Game {
  const seed = game.opening.seed ?? stamp.id;
  const { start, entries } = branch(game.history, steps);
  const replayed = replay({ ...start, secrets: { ...start.secrets, seed } }, entries, apply);
  if (!replayed.ok) throw new Error('A seed changes nothing that a script has settled');
  const change = { name, history: replayed.history, options: { ...game.options, guided: undefined } };
  return { ...copyOf(game, stamp, change), opening: { ...game.opening, seed } };
}
