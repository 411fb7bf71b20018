/** The small conditions that moves and overrides share. Each returns its refusal, or null when it holds. */

import type { LocationType, RoleId, SpaceId } from '../edition/edition.ts';
import { hasSpace } from '../edition/lookup.ts';
import { conditionOf, isDestroyed } from './locations.ts';
import { isPlaying } from './queries.ts';
import type { Refusal } from './refusal.ts';
import type { PublicView } from './state.ts';

export function mustBePlaying(view: PublicView, role: RoleId): Refusal | null {
  return isPlaying(view, role) ? null : { reason: 'not-playing', role };
}

function mustExist(view: PublicView, space: SpaceId): Refusal | null {
  return hasSpace(view.edition, space) ? null : { reason: 'no-such-space', space };
}

export function mustBeBuilt(view: PublicView, space: SpaceId): Refusal | null {
  return mustExist(view, space) ?? (view.locations[space] ? null : { reason: 'undeveloped', space });
}

export function mustBeUndeveloped(view: PublicView, space: SpaceId): Refusal | null {
  return mustExist(view, space) ?? (view.locations[space] ? { reason: 'built', space } : null);
}

export function mustNotBeDestroyed(view: PublicView, space: SpaceId): Refusal | null {
  return (
    mustExist(view, space) ?? (isDestroyed(view.locations, space) ? { reason: 'destroyed', space } : null)
  );
}

export function mustBeOpen(view: PublicView, space: SpaceId): Refusal | null {
  const location = view.locations[space];
  const condition = location ? conditionOf(location) : 'open';
  return mustBeBuilt(view, space) ?? (condition === 'open' ? null : { reason: condition, space });
}

export function mustBeOfType(
  view: PublicView,
  space: SpaceId,
  types: readonly LocationType[],
): Refusal | null {
  const location = view.locations[space];
  return (
    mustExist(view, space) ??
    (location && types.includes(location.type) ? null : { reason: 'wrong-type', space, types })
  );
}

export function mustBeEnterable(view: PublicView, from: SpaceId, space: SpaceId): Refusal | null {
  return from === space ? { reason: 'already-there', space } : mustNotBeDestroyed(view, space);
}

export function isReordering(order: readonly string[], cards: readonly string[]): boolean {
  return order.length === cards.length && cards.every((card) => order.includes(card));
}
