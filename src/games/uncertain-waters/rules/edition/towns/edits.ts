/** Each edit returns a new town, so undo and saved games can keep the old one. */

import type { Edition, LocationType, Road, RoleId, SpaceId, Zone } from '../edition.ts';
import type { Town, TownLocation } from './town.ts';
import { hasRoad } from './roads.ts';

export function emptyTown({ board }: Edition, name: string): Town {
  return { name, board, locations: {}, starts: {} };
}

/** With no location, the space becomes undeveloped. */
export function withLocation(town: Town, space: SpaceId, location: TownLocation | undefined): Town {
  const { [space]: _replaced, ...others } = town.locations;
  return { ...town, locations: location ? { ...others, [space]: location } : others };
}

/** It starts with its tile's usual tokens. */
export function withNewLocation(town: Town, space: SpaceId, type: LocationType, { tiles }: Edition): Town {
  return withLocation(town, space, {
    type,
    tokens: tiles.find((tile) => tile.type === type)?.resilience ?? 1,
  });
}

/** Moves a location. One that is in the way takes the space it leaves. */
export function withSwap(town: Town, from: SpaceId, to: SpaceId): Town {
  return withLocation(withLocation(town, from, town.locations[to]), to, town.locations[from]);
}

export function withZone(town: Town, id: SpaceId, zone: Zone): Town {
  const spaces = town.board.spaces.map((space) => (space.id === id ? { ...space, zone } : space));
  return { ...town, board: { ...town.board, spaces } };
}

export function withRoadToggled(town: Town, road: Road): Town {
  const { board } = town;
  const roads = hasRoad(board, road)
    ? board.roads.filter((other) => !road.every((end) => other.includes(end)))
    : [...board.roads, road];
  return { ...town, board: { ...board, roads } };
}

export function withStart(town: Town, role: RoleId, space: SpaceId | undefined): Town {
  const { [role]: _replaced, ...others } = town.starts;
  return { ...town, starts: space === undefined ? others : { ...others, [role]: space } };
}
