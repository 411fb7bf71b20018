import { develop, distribute, forecast, grant, karaoke } from './action-cards.ts';
import type { Draft } from './draft.ts';
import { isReveal, type GameEvent } from './events.ts';
import { roll } from './flood.ts';
import { whyNot } from './legality.ts';
import { isOverride, type Action, type Move } from './moves.ts';
import { performOverride, whyNotOverride } from './overrides.ts';
import { protect, relocate, swap } from './privileges.ts';
import type { Refusal } from './refusal.ts';
import type { GameState } from './state.ts';
import { adapt, draw, endTurn, finishCard, give, walk } from './turn.ts';

export type Applied =
  | {
      readonly ok: true;
      readonly state: GameState;
      readonly events: readonly GameEvent[];
      /** The table learned something new, so the move cannot be taken back. */
      readonly reveals: boolean;
    }
  | { readonly ok: false; readonly refusal: Refusal };

function perform(draft: Draft, move: Move): void {
  switch (move.type) {
    case 'draw':
      return draw(draft);
    case 'roll':
      return roll(draft, move);
    case 'develop':
      return develop(draft, move);
    case 'grant':
      return grant(draft, move);
    case 'karaoke':
      return karaoke(draft, move);
    case 'forecast':
      return forecast(draft, move);
    case 'distribute':
      return distribute(draft, move);
    case 'move':
      return walk(draft, move);
    case 'adapt':
      return adapt(draft, move);
    case 'give':
      return give(draft, move);
    case 'relocate':
      return relocate(draft, move);
    case 'swap':
      return swap(draft, move);
    case 'protect':
      return protect(draft, move);
    case 'end-turn':
      return endTurn(draft);
  }
}

/** Returns the next state with its events, or a refusal. The state given is never changed. */
export function apply(state: GameState, action: Action): Applied {
  const refusal = isOverride(action) ? whyNotOverride(state, action) : whyNot(state, action);
  if (refusal) return { ok: false, refusal };

  const draft: Draft = { state: { ...state }, events: [], refusal: null };
  if (isOverride(action)) performOverride(draft, action);
  else perform(draft, action);
  if (action.type === state.choice && draft.state.electionCards.length === 0) finishCard(draft);

  if (draft.refusal) return { ok: false, refusal: draft.refusal };
  return { ok: true, state: draft.state, events: draft.events, reveals: draft.events.some(isReveal) };
}
