/** The six steps of a turn. Doing a later step closes the earlier ones. */

import { isFlood, type Arrow, type ClimatePosition } from '../edition/edition.ts';
import { bandOf, climateOf, strategyOf } from '../edition/lookup.ts';
import { CARDS_COLLECTED } from '../edition/printed.ts';
import { beginAction } from './action-cards.ts';
import { collect } from './chance.ts';
import { takeTopCard } from './deck.ts';
import { addTokens, adjustHand, discard, movePawn, type Draft } from './draft.ts';
import type { MoveOf } from './moves.ts';
import { costOf, impactOf } from './offers.ts';
import { activePlayer, currentCard, drewThisTurn } from './queries.ts';
import { shortestRoute } from './routes.ts';

export function draw(draft: Draft): void {
  const { state } = draft;
  const card = takeTopCard(draft);
  draft.events.push({ type: 'card-drawn', role: activePlayer(state).role, card: card.id });
  state.phase = 'card';
  state.choice = isFlood(card) ? 'roll' : beginAction(draft, card);
  if (!state.choice) finishCard(draft);
}

/** A junction follows the arrow, and the end of the path leads to itself. */
export function nextClimate(position: ClimatePosition, arrow: Arrow): string {
  return position[arrow] ?? position.next ?? position.id;
}

/** Step 2 follows whichever move completes the card. */
export function finishCard({ state, events }: Draft): void {
  const arrow = currentCard(state)?.arrow;
  if (!arrow) throw new Error('No card has been drawn');
  const position = climateOf(state.edition, state.climate);
  state.climate = nextClimate(position, arrow);
  state.choice = null;
  state.phase = 'move';
  events.push({
    type: 'climate-moved',
    from: position.id,
    to: state.climate,
    arrow: position[arrow] ? arrow : null,
  });
}

export function walk(draft: Draft, { space }: MoveOf<'move'>): void {
  const player = activePlayer(draft.state);
  movePawn(draft, player.role, space, 'walk', shortestRoute(draft.state, player.space, space) ?? undefined);
  draft.state.phase = 'adapt';
}

export function adapt(draft: Draft, move: MoveOf<'adapt'>): void {
  const { state } = draft;
  const player = activePlayer(state);
  const { role, space } = player;
  const strategy = strategyOf(state.edition, move.strategy);
  const cost = costOf(state, player, strategy);
  const doubled = drewThisTurn(state, 'double-impact');
  discard(draft, role, cost);
  draft.events.push({ type: 'strategy-bought', role, strategy: strategy.id, space, cost, doubled });
  addTokens(draft, space, impactOf(state, strategy), 'strategy');
  state.phase = 'give';
}

export function give(draft: Draft, { to, currency }: MoveOf<'give'>): void {
  const from = activePlayer(draft.state).role;
  adjustHand(draft, from, currency, -1);
  adjustHand(draft, to, currency, 1);
  draft.events.push({ type: 'currency-given', from, to, currency, cause: 'gift' });
  draft.state.phase = 'give';
}

export function endTurn(draft: Draft): void {
  const { state, events } = draft;
  const { role } = activePlayer(state);
  collect(draft, role, CARDS_COLLECTED, 'turn');
  events.push({ type: 'turn-ended', role });
  state.turnsPlayed++;
  state.phase = state.turnsPlayed < state.turnCount ? 'draw' : 'over';
  if (state.phase === 'over')
    events.push({ type: 'game-ended', band: bandOf(state.edition, state.development) });
}
