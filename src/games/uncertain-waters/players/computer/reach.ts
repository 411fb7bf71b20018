import type { SpaceId } from '../../rules/edition/edition.ts';
import { whyNotNow } from '../../rules/engine/legality.ts';
import { conditionOf, type Site } from '../../rules/engine/locations.ts';
import type { Move } from '../../rules/engine/moves.ts';
import { activePlayer } from '../../rules/engine/queries.ts';
import { spacesWithin, walkingRange } from '../../rules/engine/routes.ts';
import type { PublicView } from '../../rules/engine/state.ts';

export function openAmong({ locations }: PublicView, spaces: readonly SpaceId[]): Site[] {
  const sites: Site[] = [];
  for (const space of spaces) {
    const location = locations[space];
    if (location && conditionOf(location) === 'open') sites.push({ space, location });
  }
  return sites;
}

export function openSites(view: PublicView): Site[] {
  return openAmong(
    view,
    view.edition.board.spaces.map(({ id }) => id),
  );
}

/** The open locations where the active pawn stands or can still walk this turn. */
export function openWithinReach(view: PublicView): Site[] {
  const player = activePlayer(view);
  const roads = whyNotNow(view, 'move') ? 0 : walkingRange(view, player);
  return openAmong(view, spacesWithin(view, player.space, roads));
}

export function walkTo(view: PublicView, space: SpaceId): Move[] {
  return activePlayer(view).space === space ? [] : [{ type: 'move', space }];
}
