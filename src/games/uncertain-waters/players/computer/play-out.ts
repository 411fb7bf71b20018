import { apply } from '../../rules/engine/apply.ts';
import type { GameState } from '../../rules/engine/state.ts';
import type { Plan } from './plan.ts';

/** Throws where the rules refuse a move, as they do when a script runs out of dice or currency. */
export function afterPlan(start: GameState, { moves }: Plan): GameState {
  let state = start;
  for (const move of moves) {
    const result = apply(state, move);
    if (!result.ok) throw new Error(`The move ${move.type} was refused: ${result.refusal.reason}`);
    state = result.state;
  }
  return state;
}

export function playToEnd(start: GameState, decide: (state: GameState) => Plan): GameState {
  let state = start;
  while (state.phase !== 'over') state = afterPlan(state, decide(state));
  return state;
}
