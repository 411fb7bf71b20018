import { apply } from '../../rules/engine/apply.ts';
import { pileCards } from '../../rules/engine/chance.ts';
import { isReveal } from '../../rules/engine/events.ts';
import type { Action } from '../../rules/engine/moves.ts';
import { activePlayer } from '../../rules/engine/queries.ts';
import { canUndo, present, record, undo } from '../../../../kit/history/history.ts';
import { message } from '../../../../kit/words/message.ts';
import { describeRefusal } from '../../rules/narration/refusals.ts';
import { stateOf } from '../../rules/record/game.ts';
import { notify } from '../../../../kit/controls/notices.ts';
import { changeGame, useSession } from '../../../../shell/saves/session.ts';
import { currentSelection, setSelection, STAGES, type Gift } from './selection.ts';

/** Plays a move or an override in the open game. A refused one changes nothing, and its reason is shown. */
export function dispatch(action: Action): void {
  const { game } = useSession.getState();
  if (!game) return;
  const result = record(game.history, apply, action);
  if (!result.ok) return notify(describeRefusal(result.refusal, stateOf(game)));

  const { stage, advised } = currentSelection();
  changeGame({ history: result.history });
  const arrived = advised?.space === activePlayer(present(result.history)).space;
  if (arrived && (action.type === 'move' || action.type === 'relocate'))
    return setSelection({ stage: 'adapt', strategy: advised.strategy });
  // A privilege neither uses nor closes a step, so the player stays on the one they had reached.
  setSelection(action.type === 'end-turn' ? {} : { stage });
}

/** Each card is a move of its own, as if it had been tapped. */
export function giveAtOnce({ to, ...cards }: Gift): void {
  const { game } = useSession.getState();
  const type = game && stateOf(game).choice === 'distribute' ? 'distribute' : 'give';
  for (const currency of pileCards(cards)) dispatch({ type, to, currency });
}

/** Takes back the last move, or says what was seen that stops it. */
export function takeBack(): void {
  const { game } = useSession.getState();
  if (!game) return;
  const last = game.history.steps.at(-1);
  if (!last || !canUndo(game.history)) {
    return notify(message(`undo.${last?.events.find(isReveal)?.type ?? 'nothing'}`));
  }

  const stage = STAGES.find((step) => step === last.action.type) ?? currentSelection().stage;
  changeGame({ history: undo(game.history) });
  setSelection({ stage, floodSeen: true });
}
