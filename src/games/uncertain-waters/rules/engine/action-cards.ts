import type { ActionCard, ActionType } from '../edition/edition.ts';
import { ELECTION_CARDS, FORECAST_CARDS, GRANT_TOKENS } from '../edition/printed.ts';
import { collect, drawCurrency } from './chance.ts';
import { setDeck } from './deck.ts';
import { addTokens, adjustHand, discard, movePawn, placeLocation, type Draft } from './draft.ts';
import { countConditions, standingSpaces } from './locations.ts';
import type { MoveOf } from './moves.ts';
import { activePlayer, playersFromActive } from './queries.ts';
import type { Choice } from './state.ts';

/** What drawing a card leads to: a choice to wait for, `done`, or `no-effect` where it cannot be resolved. */
type Result = Choice | 'done' | 'no-effect';

function newDevelopment({ state }: Draft): Result {
  const hasRoom = state.edition.board.spaces.some(({ id }) => !state.locations[id]);
  return hasRoom && state.spares.length > 0 ? 'develop' : 'no-effect';
}

function tax(draft: Draft): Result {
  const roles = draft.state.players.filter(({ peso }) => peso > 0).map(({ role }) => role);
  for (const role of roles) discard(draft, role, { peso: 1, power: 0 });
  draft.events.push({ type: 'tax-paid', roles });
  return 'done';
}

function governmentGrant({ state }: Draft): Result {
  return countConditions(state.locations).open > 0 ? 'grant' : 'no-effect';
}

function karaokeNight({ state }: Draft): Result {
  return standingSpaces(state.locations, 'barangay-hall').length > 0 ? 'karaoke' : 'no-effect';
}

function payDay(draft: Draft): Result {
  collect(draft, activePlayer(draft.state).role, 1, 'pay-day');
  return 'done';
}

function mayorsElection(draft: Draft): Result {
  const cards = drawCurrency(draft, ELECTION_CARDS);
  if (cards.length === 0) return 'no-effect';
  draft.state.electionCards = cards;
  draft.events.push({ type: 'election-drawn', cards });
  return 'distribute';
}

function fiesta(draft: Draft): Result {
  const [poblacion] = standingSpaces(draft.state.locations, 'poblacion');
  const players = playersFromActive(draft.state);
  if (poblacion !== undefined) {
    for (const { role } of players) movePawn(draft, role, poblacion, 'fiesta');
  }
  for (const { role } of players) collect(draft, role, 1, 'fiesta');
  return 'done';
}

function weatherForecast(draft: Draft): Result {
  const { deck } = draft.state.secrets;
  if (deck.length === 0) return 'no-effect';
  setDeck(draft, deck, FORECAST_CARDS);
  draft.events.push({ type: 'forecast-seen', cards: draft.state.foreseen });
  return 'forecast';
}

/** These cards act later in the turn, where moves and strategies ask what was drawn. */
function lastsTheTurn(): Result {
  return 'done';
}

const ON_DRAW: Readonly<Record<ActionType, (draft: Draft) => Result>> = {
  'new-development': newDevelopment,
  tax,
  'government-grant': governmentGrant,
  'karaoke-night': karaokeNight,
  'pay-day': payDay,
  'mayors-election': mayorsElection,
  fiesta,
  'double-impact': lastsTheTurn,
  'weather-forecast': weatherForecast,
  'road-flooded': lastsTheTurn,
};

/** Resolves a drawn card as far as it goes by itself, and returns the choice it then waits for. */
export function beginAction(draft: Draft, card: ActionCard): Choice | null {
  const result = ON_DRAW[card.type](draft);
  if (result === 'no-effect') draft.events.push({ type: 'card-had-no-effect', card: card.id });
  return result === 'done' || result === 'no-effect' ? null : result;
}

/** Whether the card that waits has nowhere left to act. Only a facilitator can bring that about. */
export function hasLostItsTargets(draft: Draft): boolean {
  const { choice } = draft.state;
  if (choice === 'grant') return governmentGrant(draft) === 'no-effect';
  return choice === 'karaoke' && karaokeNight(draft) === 'no-effect';
}

export function develop(draft: Draft, { tile, space }: MoveOf<'develop'>): void {
  const { state } = draft;
  const location = state.spares.find(({ id }) => id === tile);
  if (!location) throw new Error(`${tile} is not a spare`);
  state.spares = state.spares.filter((spare) => spare !== location);
  placeLocation(draft, space, location);
  draft.events.push({ type: 'was-developed', space, location });
}

export function grant(draft: Draft, { space }: MoveOf<'grant'>): void {
  addTokens(draft, space, GRANT_TOKENS, 'grant');
}

export function karaoke(draft: Draft, { guests, space }: MoveOf<'karaoke'>): void {
  for (const role of [activePlayer(draft.state).role, ...guests]) movePawn(draft, role, space, 'karaoke');
}

export function forecast(draft: Draft, { order }: MoveOf<'forecast'>): void {
  setDeck(draft, [...order, ...draft.state.secrets.deck.slice(order.length)], order.length);
  draft.events.push({ type: 'forecast-ordered', cards: draft.state.foreseen });
}

export function distribute(draft: Draft, { to, currency }: MoveOf<'distribute'>): void {
  const { state } = draft;
  const handed = state.electionCards.indexOf(currency);
  state.electionCards = state.electionCards.filter((_, index) => index !== handed);
  adjustHand(draft, to, currency, 1);
  draft.events.push({ type: 'currency-given', from: 'mayor', to, currency, cause: 'election' });
}
