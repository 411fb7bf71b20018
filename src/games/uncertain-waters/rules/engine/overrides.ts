import { isFlood, type CardId } from '../edition/edition.ts';
import { cardOf } from '../edition/lookup.ts';
import { RESILIENT_TOKENS } from '../edition/printed.ts';
import { hasLostItsTargets } from './action-cards.ts';
import { isReordering, mustBeBuilt, mustBeEnterable, mustBePlaying } from './checks.ts';
import { setDeck } from './deck.ts';
import { adjusted, adjustHand, changeTokens, movePawn, type Draft } from './draft.ts';
import type { EventOf } from './events.ts';
import type { Override, OverrideOf } from './moves.ts';
import { playerOf, roundOf } from './queries.ts';
import type { Refusal } from './refusal.ts';
import type { GameState } from './state.ts';
import { finishCard } from './turn.ts';

function mustBeCount(value: number, max: number): Refusal | null {
  return Number.isInteger(value) && value >= 0 && value <= max ? null : { reason: 'out-of-range' };
}

function whyNotSetCurrency(
  state: GameState,
  { role, currency, amount }: OverrideOf<'set-currency'>,
): Refusal | null {
  const invalid = mustBePlaying(state, role) ?? mustBeCount(amount, Infinity);
  if (invalid) return invalid;
  return amount - playerOf(state, role)[currency] > state.pile[currency]
    ? { reason: 'not-in-pile', currency }
    : null;
}

export function unusedFloods({ edition, drawn, secrets }: GameState): CardId[] {
  return edition.floodCards
    .map(({ id }) => id)
    .filter((id) => !drawn.includes(id) && !secrets.deck.includes(id));
}

function whyNotAddFlood(state: GameState, { flood, replacing }: OverrideOf<'add-flood'>): Refusal | null {
  if (!unusedFloods(state).includes(flood)) return { reason: 'not-an-unused-flood' };
  const replaceable = state.secrets.deck.includes(replacing) && !isFlood(cardOf(state.edition, replacing));
  return replaceable ? null : { reason: 'not-an-undrawn-action' };
}

export function whyNotOverride(state: GameState, override: Override): Refusal | null {
  if (state.phase === 'over') return { reason: 'game-over' };
  switch (override.type) {
    case 'set-tokens':
      return mustBeBuilt(state, override.space) ?? mustBeCount(override.tokens, RESILIENT_TOKENS);
    case 'set-currency':
      return whyNotSetCurrency(state, override);
    case 'place-pawn':
      return (
        mustBePlaying(state, override.role) ??
        mustBeEnterable(state, playerOf(state, override.role).space, override.space)
      );
    case 'reorder-deck':
      if (state.choice === 'forecast') return { reason: 'forecast-open' };
      return isReordering(override.order, state.secrets.deck) ? null : { reason: 'not-the-deck' };
    case 'add-flood':
      return state.choice === 'forecast' ? { reason: 'forecast-open' } : whyNotAddFlood(state, override);
    case 'end-after-round':
      return roundOf(state) * state.players.length < state.turnCount ? null : { reason: 'last-round' };
  }
}

function setTokens(draft: Draft, { space, tokens }: OverrideOf<'set-tokens'>): void {
  changeTokens(draft, space, tokens, 'override');
  if (hasLostItsTargets(draft)) finishCard(draft);
}

function setCurrency(draft: Draft, { role, currency, amount }: OverrideOf<'set-currency'>): void {
  const from = playerOf(draft.state, role)[currency];
  adjustHand(draft, role, currency, amount - from);
  draft.state.pile = adjusted(draft.state.pile, currency, from - amount);
  draft.events.push({ type: 'currency-overridden', role, currency, from, to: amount });
}

/** What a Forecast showed may no longer be true, so the table knows none of the new deck. */
function replaceDeck(
  draft: Draft,
  deck: readonly CardId[],
  change: EventOf<'deck-overridden'>['change'],
): void {
  setDeck(draft, deck, 0);
  draft.state.deckOrigin = 'overridden';
  draft.events.push({ type: 'deck-overridden', change });
}

export function performOverride(draft: Draft, override: Override): void {
  const { state } = draft;
  switch (override.type) {
    case 'set-tokens':
      return setTokens(draft, override);
    case 'set-currency':
      return setCurrency(draft, override);
    case 'place-pawn':
      return movePawn(draft, override.role, override.space, 'override');
    case 'reorder-deck':
      return replaceDeck(draft, [...override.order], 'reordered');
    case 'add-flood': {
      const deck = state.secrets.deck.map((id) => (id === override.replacing ? override.flood : id));
      return replaceDeck(draft, deck, 'flood-added');
    }
    case 'end-after-round':
      state.turnCount = roundOf(state) * state.players.length;
      draft.events.push({ type: 'end-brought-forward', round: roundOf(state) });
  }
}
