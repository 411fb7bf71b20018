import {
  isFlood,
  type ActionType,
  type Band,
  type Card,
  type Privilege,
  type RoleId,
} from '../edition/edition.ts';
import { bandOf, cardOf, climateOf, roleOf } from '../edition/lookup.ts';
import { ROUNDS } from '../edition/printed.ts';
import type { Player, PublicView } from './state.ts';

export function activePlayer({ players, turnsPlayed }: PublicView): Player {
  const player = players[turnsPlayed % players.length];
  if (!player) throw new Error('A game has players');
  return player;
}

export function isPlaying({ players }: PublicView, role: RoleId): boolean {
  return players.some((player) => player.role === role);
}

export function playerOf({ players }: PublicView, role: RoleId): Player {
  const player = players.find((candidate) => candidate.role === role);
  if (!player) throw new Error(`The ${role} is not in this game`);
  return player;
}

/** Everyone in seating order, starting with the active player. */
export function playersFromActive({ players, turnsPlayed }: PublicView): Player[] {
  const seat = turnsPlayed % players.length;
  return [...players.slice(seat), ...players.slice(0, seat)];
}

export function privilegeOf({ edition }: PublicView, { role }: Player): Privilege {
  return roleOf(edition, role).privilege;
}

/** From 1 to 3. A finished game stays in its last round. */
export function roundOf({ players, turnsPlayed, turnCount }: PublicView): number {
  return Math.floor(Math.min(turnsPlayed, turnCount - 1) / players.length) + 1;
}

/** This turn's card, once it is drawn. */
export function currentCard({ edition, drawn, turnsPlayed }: PublicView): Card | null {
  const id = drawn[turnsPlayed];
  return id === undefined ? null : cardOf(edition, id);
}

export function drewThisTurn(view: PublicView, type: ActionType): boolean {
  const card = currentCard(view);
  return card !== null && !isFlood(card) && card.type === type;
}

export function floodDiceCount({ edition, climate }: PublicView): 1 | 2 {
  return climateOf(edition, climate).dice;
}

export function cardsLeft({ players, drawn }: PublicView): number {
  return players.length * ROUNDS - drawn.length;
}

export function floodsLeft({ edition, foreseen, unseenFloods }: PublicView): number {
  const seen = foreseen.filter((id) => isFlood(cardOf(edition, id))).length;
  return unseenFloods.byPile.reduce((sum, count) => sum + count, seen);
}

export function endsEarly({ players, turnCount }: PublicView): boolean {
  return turnCount < players.length * ROUNDS;
}

export function outcomeOf({ edition, phase, development }: PublicView): Band | null {
  return phase === 'over' ? bandOf(edition, development) : null;
}

/** The Mayor hands out an Election's cards, whoever drew it. */
export function decidingRole(view: PublicView): RoleId {
  return view.choice === 'distribute' ? 'mayor' : activePlayer(view).role;
}
