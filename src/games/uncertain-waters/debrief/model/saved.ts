/** What the choices saved: the same floods, on a town where nobody does anything. */

import type { Edition, SpaceId, Zone } from '../../rules/edition/edition.ts';
import { spaceOf } from '../../rules/edition/lookup.ts';
import { conditionOf, sitesOf, type Site } from '../../rules/engine/locations.ts';
import type { Location, Locations, PublicView } from '../../rules/engine/state.ts';

export interface Blow {
  readonly zones: readonly Zone[];
  readonly damage: number;
}

/** Each site is as the game left it. */
export interface Saved {
  readonly withoutChoices: Locations;
  /** Standing now, and destroyed without the choices. */
  readonly standing: readonly Site[];
  /** Destroyed now, and standing without the choices: swapped into a flood's path, or overridden. */
  readonly lostOnlyInPlay: readonly Site[];
  /** Built during the game, so the comparison leaves them out. */
  readonly built: readonly Site[];
  /** The opening town's places, as the game left them. */
  readonly withChoices: Locations;
}

/** The town after these floods, with no strategies, grants, swaps or shield. */
export function floodedUntended(edition: Edition, town: Locations, floods: readonly Blow[]): Locations {
  const flooded: Record<SpaceId, Location> = {};
  for (const { space, location } of sitesOf(town)) {
    const { zone } = spaceOf(edition, space);
    const damage = floods.reduce((sum, flood) => sum + (flood.zones.includes(zone) ? flood.damage : 0), 0);
    const isOpen = conditionOf(location) === 'open';
    flooded[space] = isOpen ? { ...location, tokens: Math.max(0, location.tokens - damage) } : location;
  }
  return flooded;
}

/** Places are matched by their ids, since a swap changes their spaces. */
export function savedByChoices(before: Locations, after: PublicView, floods: readonly Blow[]): Saved {
  const withoutChoices = floodedUntended(after.edition, before, floods);
  const tokensWithout = new Map(Object.values(withoutChoices).map(({ id, tokens }) => [id, tokens]));
  const sites = sitesOf(after.locations);
  const original = sites.filter(({ location }) => tokensWithout.has(location.id));
  const lostWithout = ({ location }: Site): boolean => tokensWithout.get(location.id) === 0;
  return {
    withoutChoices,
    withChoices: Object.fromEntries(original.map(({ space, location }) => [space, location])),
    standing: original.filter((site) => site.location.tokens > 0 && lostWithout(site)),
    lostOnlyInPlay: original.filter((site) => site.location.tokens === 0 && !lostWithout(site)),
    built: sites.filter((site) => !original.includes(site)),
  };
}
