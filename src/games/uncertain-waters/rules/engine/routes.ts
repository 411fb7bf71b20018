import type { SpaceId } from '../edition/edition.ts';
import { neighboursOf } from '../edition/lookup.ts';
import { WALKING_ROADS } from '../edition/printed.ts';
import { isDestroyed } from './locations.ts';
import { privilegeOf } from './queries.ts';
import type { Player, PublicView } from './state.ts';

export function walkingRange(view: PublicView, player: Player): number {
  const privilege = privilegeOf(view, player);
  return privilege.kind === 'stride' ? privilege.steps : WALKING_ROADS;
}

/**
 * A shortest way, from start to end, that enters no destroyed location; null if there is none.
 * The start may be destroyed: a pawn caught there can leave.
 */
export function shortestRoute(
  { edition, locations }: PublicView,
  from: SpaceId,
  to: SpaceId,
): SpaceId[] | null {
  const cameFrom: SpaceId[] = [];
  cameFrom[from] = from;
  const queue = [from];
  for (const space of queue) {
    if (space === to) {
      const route = [to];
      for (let step = to; step !== from; route.push(step)) step = cameFrom[step] ?? from;
      return route.reverse();
    }
    for (const next of neighboursOf(edition, space)) {
      if (cameFrom[next] !== undefined || isDestroyed(locations, next)) continue;
      cameFrom[next] = space;
      queue.push(next);
    }
  }
  return null;
}

/** The start, and every space that can be walked to from it over this many roads or fewer. */
export function spacesWithin({ edition, locations }: PublicView, from: SpaceId, roads: number): SpaceId[] {
  const spaces = [from];
  let searched = 0;
  for (let walked = 0; walked < roads; walked++) {
    for (const end = spaces.length; searched < end; searched++) {
      for (const next of neighboursOf(edition, spaces[searched] ?? from)) {
        if (!spaces.includes(next) && !isDestroyed(locations, next)) spaces.push(next);
      }
    }
  }
  return spaces;
}
