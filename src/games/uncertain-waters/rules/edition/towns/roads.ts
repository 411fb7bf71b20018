import type { Board, Road, Space, SpaceId } from '../edition.ts';

export function hasRoad({ roads }: Board, [a, b]: Road): boolean {
  return roads.some((road) => road.includes(a) && road.includes(b));
}

function distance(a: Space, b: Space): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Where a road is or could be. Two spaces are neighbours when no third is nearer to both, so roads never cross. */
export function possibleRoads(board: Board): Road[] {
  const { spaces } = board;
  const areNeighbours = (a: Space, b: Space): boolean =>
    !spaces.some((other) => Math.max(distance(a, other), distance(b, other)) < distance(a, b));
  return spaces.flatMap((a, index) =>
    spaces
      .slice(index + 1)
      .filter((b) => hasRoad(board, [a.id, b.id]) || areNeighbours(a, b))
      .map((b): Road => [a.id, b.id]),
  );
}

/** The spaces in groups that roads join. */
export function networksOf({ spaces, roads }: Board): SpaceId[][] {
  const networks: SpaceId[][] = [];
  for (const { id } of spaces) {
    if (networks.some((network) => network.includes(id))) continue;
    const reached = new Set([id]);
    for (const space of reached) {
      for (const road of roads) if (road.includes(space)) reached.add(road[0]).add(road[1]);
    }
    networks.push([...reached]);
  }
  return networks;
}
