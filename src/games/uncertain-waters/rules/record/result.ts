import type { Band, Purse, RoleId, SpaceId } from '../edition/edition.ts';
import { sitesOf } from '../engine/locations.ts';
import { outcomeOf } from '../engine/queries.ts';
import type { PublicView } from '../engine/state.ts';

/** Where a game stands, in the form that `replay --json` prints. */
export interface GameResult {
  readonly turnsPlayed: number;
  readonly outcome: Band | null;
  readonly development: number;
  readonly climate: string;
  readonly players: readonly (Purse & { readonly role: RoleId; readonly space: SpaceId })[];
  readonly spaces: Readonly<Record<string, { readonly tile: string; readonly tokens: number }>>;
}

export function resultOf(view: PublicView): GameResult {
  return {
    turnsPlayed: view.turnsPlayed,
    outcome: outcomeOf(view),
    development: view.development,
    climate: view.climate,
    players: view.players.map(({ role, space, peso, power }) => ({ role, space, peso, power })),
    spaces: Object.fromEntries(
      sitesOf(view.locations).map(({ space, location }) => [
        space,
        { tile: location.id, tokens: location.tokens },
      ]),
    ),
  };
}
