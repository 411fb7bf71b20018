import type { Strategy } from '../edition/edition.ts';
import { roleOf, spaceOf, strategyOf } from '../edition/lookup.ts';
import {
  isReordering,
  mustBeBuilt,
  mustBeEnterable,
  mustBeOfType,
  mustBeOpen,
  mustBePlaying,
  mustBeUndeveloped,
  mustNotBeDestroyed,
} from './checks.ts';
import type { Move, MoveOf } from './moves.ts';
import { costOf, shortfall } from './offers.ts';
import { activePlayer, drewThisTurn, floodDiceCount, playerOf, privilegeOf } from './queries.ts';
import type { Refusal } from './refusal.ts';
import { shortestRoute, walkingRange } from './routes.ts';
import { CHOICES, DIE_FACES, type Player, type PublicView } from './state.ts';

/** The one source of legality: why the move cannot be made now, or null if it can. */
export function whyNot(view: PublicView, move: Move): Refusal | null {
  return whyNotNow(view, move.type) ?? whyNotThis(view, move);
}

/** Whether it is the time for this type of move, whatever its details. */
export function whyNotNow(view: PublicView, type: Move['type']): Refusal | null {
  const { phase, choice } = view;
  if (phase === 'over') return { reason: 'game-over' };
  if (phase === 'draw') return type === 'draw' ? null : { reason: 'draw-first' };
  if (choice) return type === choice ? null : { reason: 'card-waits', choice };

  switch (type) {
    case 'draw':
      return { reason: 'already-drawn' };
    case 'move':
      if (drewThisTurn(view, 'road-flooded')) return { reason: 'road-flooded' };
      return phase === 'move' ? null : { reason: 'move-closed' };
    case 'adapt':
      return phase === 'give' ? { reason: 'adapt-closed' } : null;
    case 'give':
    case 'end-turn':
      return null;
    case 'relocate':
    case 'swap':
    case 'protect': {
      const player = activePlayer(view);
      if (privilegeOf(view, player).kind !== type) return { reason: 'not-your-privilege' };
      return player.privilegeUsed ? { reason: 'privilege-used' } : null;
    }
    default:
      return { reason: CHOICES.includes(type) ? 'no-such-choice' : 'unknown-move' };
  }
}

function whyNotThis(view: PublicView, move: Move): Refusal | null {
  switch (move.type) {
    case 'draw':
    case 'end-turn':
      return null;
    case 'roll':
      return whyNotRoll(view, move);
    case 'develop':
      if (!view.spares.some(({ id }) => id === move.tile)) return { reason: 'not-a-spare' };
      return mustBeUndeveloped(view, move.space);
    case 'grant':
      return mustBeOpen(view, move.space);
    case 'karaoke':
      return whyNotKaraoke(view, move);
    case 'forecast':
      return isReordering(move.order, view.foreseen) ? null : { reason: 'not-the-forecast' };
    case 'distribute':
      if (!view.electionCards.includes(move.currency))
        return { reason: 'not-in-election', currency: move.currency };
      return mustBePlaying(view, move.to);
    case 'move':
      return whyNotWalk(view, move);
    case 'adapt':
      return whyNotAdapt(view, move);
    case 'give':
      return whyNotGive(view, move);
    case 'relocate':
      return whyNotRelocate(view, move);
    case 'swap':
      return (
        mustBeBuilt(view, move.from) ??
        mustNotBeDestroyed(view, move.from) ??
        mustBeUndeveloped(view, move.to)
      );
    case 'protect':
      return whyNotProtect(view, move);
  }
}

function whyNotRoll(view: PublicView, { dice }: MoveOf<'roll'>): Refusal | null {
  const count = floodDiceCount(view);
  const fits = !dice || (dice.length === count && dice.every((die) => DIE_FACES.includes(die)));
  return fits ? null : { reason: 'dice-count', dice: count };
}

function whyNotKaraoke(view: PublicView, { guests, space }: MoveOf<'karaoke'>): Refusal | null {
  const [first, second] = guests;
  if (
    !first ||
    !second ||
    guests.length > 2 ||
    first === second ||
    guests.includes(activePlayer(view).role)
  ) {
    return { reason: 'two-guests' };
  }
  return (
    mustBePlaying(view, first) ??
    mustBePlaying(view, second) ??
    mustBeOfType(view, space, ['barangay-hall']) ??
    mustNotBeDestroyed(view, space)
  );
}

function whyNotWalk(view: PublicView, { space }: MoveOf<'move'>): Refusal | null {
  const player = activePlayer(view);
  const closed = mustBeEnterable(view, player.space, space);
  if (closed) return closed;
  const route = shortestRoute(view, player.space, space);
  if (!route) return { reason: 'no-route', space };
  const roads = route.length - 1;
  const limit = walkingRange(view, player);
  return roads > limit ? { reason: 'too-far', space, roads, limit } : null;
}

function whyNotAdapt(view: PublicView, move: MoveOf<'adapt'>): Refusal | null {
  const player = activePlayer(view);
  if (!roleOf(view.edition, player.role).menu.includes(move.strategy)) return { reason: 'not-on-menu' };
  return whyNotBuy(view, player, strategyOf(view.edition, move.strategy));
}

/** Whether a strategy on the player's menu can be bought with their hand, where their pawn stands. */
export function whyNotBuy(view: PublicView, player: Player, strategy: Strategy): Refusal | null {
  const closed = mustBeOpen(view, player.space);
  if (closed) return closed;
  if (strategy.zones && !strategy.zones.includes(spaceOf(view.edition, player.space).zone)) {
    return { reason: 'wrong-zone', zones: strategy.zones };
  }
  const short = shortfall(player, costOf(view, player, strategy));
  return short ? { reason: 'cannot-afford', short } : null;
}

function whyNotGive(view: PublicView, { to, currency }: MoveOf<'give'>): Refusal | null {
  const giver = activePlayer(view);
  if (to === giver.role) return { reason: 'gift-to-self' };
  return mustBePlaying(view, to) ?? (giver[currency] > 0 ? null : { reason: 'none-to-give', currency });
}

function whyNotRelocate(view: PublicView, { role, space }: MoveOf<'relocate'>): Refusal | null {
  if (role === activePlayer(view).role && drewThisTurn(view, 'road-flooded'))
    return { reason: 'road-flooded' };
  return mustBePlaying(view, role) ?? mustBeEnterable(view, playerOf(view, role).space, space);
}

function whyNotProtect(view: PublicView, { space }: MoveOf<'protect'>): Refusal | null {
  const privilege = privilegeOf(view, activePlayer(view));
  return (
    mustBeOfType(view, space, privilege.kind === 'protect' ? privilege.at : []) ?? mustBeOpen(view, space)
  );
}
