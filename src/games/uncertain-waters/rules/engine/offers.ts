import type { Purse, Strategy } from '../edition/edition.ts';
import { roleOf, strategyOf } from '../edition/lookup.ts';
import { drewThisTurn, privilegeOf } from './queries.ts';
import type { Player, PublicView } from './state.ts';

export function menuOf({ edition }: PublicView, { role }: Player): Strategy[] {
  return roleOf(edition, role).menu.map((id) => strategyOf(edition, id));
}

/** What the strategy costs this player where their pawn stands. */
export function costOf(view: PublicView, player: Player, { peso, power }: Strategy): Purse {
  const privilege = privilegeOf(view, player);
  const here = view.locations[player.space];
  const discounted = privilege.kind === 'discount' && here && privilege.at.includes(here.type);
  return { peso, power: discounted ? Math.max(0, power - privilege.power) : power };
}

/** How many tokens the strategy places this turn. */
export function impactOf(view: PublicView, { tokens }: Strategy): number {
  return drewThisTurn(view, 'double-impact') ? tokens * 2 : tokens;
}

/** What a hand lacks for a cost, or null if it has enough. */
export function shortfall(hand: Purse, cost: Purse): Purse | null {
  if (hand.peso >= cost.peso && hand.power >= cost.power) return null;
  return { peso: Math.max(0, cost.peso - hand.peso), power: Math.max(0, cost.power - hand.power) };
}
