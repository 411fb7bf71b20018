import type { Currency, Purse, RoleId, SpaceId } from '../edition/edition.ts';
import { DESTROYED_LOSS, RESILIENT_GAIN } from '../edition/printed.ts';
import type { GameEvent, PawnCause, TokenCause } from './events.ts';
import { conditionOf, tokensAfterAdding } from './locations.ts';
import { playerOf } from './queries.ts';
import type { Refusal } from './refusal.ts';
import type { GameState, Location, Player } from './state.ts';

/**
 * The next state while one move is worked out. It is a shallow copy: its fields are replaced and never
 * changed in place, so the state it came from stays whole.
 */
export interface Draft {
  readonly state: { -readonly [Field in keyof GameState]: GameState[Field] };
  readonly events: GameEvent[];
  /** Set when scripted chance fails part-way through a move. The draft is then thrown away. */
  refusal: Refusal | null;
}

export function adjusted({ peso, power }: Purse, currency: Currency, change: number): Purse {
  return currency === 'peso' ? { peso: peso + change, power } : { peso, power: power + change };
}

export function updatePlayer({ state }: Draft, role: RoleId, change: Partial<Player>): void {
  state.players = state.players.map((player) => (player.role === role ? { ...player, ...change } : player));
}

export function adjustHand(draft: Draft, role: RoleId, currency: Currency, change: number): void {
  updatePlayer(draft, role, adjusted(playerOf(draft.state, role), currency, change));
}

export function discard(draft: Draft, role: RoleId, { peso, power }: Purse): void {
  const { state } = draft;
  const hand = playerOf(state, role);
  updatePlayer(draft, role, { peso: hand.peso - peso, power: hand.power - power });
  state.discards = { peso: state.discards.peso + peso, power: state.discards.power + power };
}

export function movePawn(
  draft: Draft,
  role: RoleId,
  to: SpaceId,
  cause: PawnCause,
  route?: readonly SpaceId[],
): void {
  const from = playerOf(draft.state, role).space;
  if (from === to) return;
  updatePlayer(draft, role, { space: to });
  const location = draft.state.locations[to] ?? null;
  draft.events.push({ type: 'pawn-moved', role, to, path: route ?? [from, to], location, cause });
}

export function locationAt({ state }: Draft, space: SpaceId): Location {
  const location = state.locations[space];
  if (!location) throw new Error(`Space ${space} is undeveloped`);
  return location;
}

export function placeLocation({ state }: Draft, space: SpaceId, location: Location): void {
  const locations = { ...state.locations };
  locations[space] = location;
  state.locations = locations;
}

/** The token stops at either end and forgets the excess. */
function moveDevelopment({ state, events }: Draft, change: number): void {
  const { min, max } = state.edition.development;
  const from = state.development;
  state.development = Math.max(min, Math.min(max, from + change));
  events.push({ type: 'development-changed', from, to: state.development });
}

const DEVELOPMENT_WORTH = { open: 0, resilient: RESILIENT_GAIN, destroyed: -DESTROYED_LOSS };

/** Sets a location's tokens, and moves development if that changes its condition. */
export function settleTokens(draft: Draft, space: SpaceId, tokens: number): void {
  const before = locationAt(draft, space);
  const location = { ...before, tokens };
  placeLocation(draft, space, location);

  const was = conditionOf(before);
  const now = conditionOf(location);
  if (was === now) return;
  if (now !== 'open') {
    draft.events.push({ type: now === 'resilient' ? 'became-resilient' : 'was-destroyed', space, location });
  }
  moveDevelopment(draft, DEVELOPMENT_WORTH[now] - DEVELOPMENT_WORTH[was]);
}

export function changeTokens(draft: Draft, space: SpaceId, after: number, cause: TokenCause): void {
  draft.events.push({ type: 'tokens-changed', space, location: locationAt(draft, space), after, cause });
  settleTokens(draft, space, after);
}

export function addTokens(draft: Draft, space: SpaceId, added: number, cause: TokenCause): void {
  changeTokens(draft, space, tokensAfterAdding(locationAt(draft, space), added), cause);
}
