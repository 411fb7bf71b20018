import type { EventOf, FloodEvent, FloodHit, GameEvent } from '../../rules/engine/events.ts';
import { GRANT_TOKENS, RESILIENT_TOKENS } from '../../rules/edition/printed.ts';
import type { RoleId, SpaceId, Strategy } from '../../rules/edition/edition.ts';
import { conditionOf } from '../../rules/engine/locations.ts';
import { lastWhere } from '../../../../kit/numbers/lists.ts';
import { privilegeOf } from '../../rules/engine/queries.ts';
import { roleOf, spaceOf, strategyOf } from '../../rules/edition/lookup.ts';
import type { Location, PublicView } from '../../rules/engine/state.ts';

/** One choice without which a place would not have outlived a flood. */
export interface Rescue {
  readonly space: SpaceId;
  readonly location: Location;
  readonly role: RoleId;
  readonly by: Strategy | 'grant' | 'privilege' | 'swap' | 'shield';
}

/** Something that happened to one place. `redo` gives its tokens afterwards, from any number before. */
interface Change {
  readonly before: number;
  readonly redo: (tokens: number) => number;
  readonly choice?: Pick<Rescue, 'role' | 'by'>;
}

const whileOpen =
  (change: (tokens: number) => number) =>
  (tokens: number): number =>
    conditionOf({ tokens }) === 'open' ? Math.max(0, Math.min(RESILIENT_TOKENS, change(tokens))) : tokens;

function changesTo(place: string, { edition }: PublicView, events: readonly GameEvent[]): Change[] {
  let role: RoleId = 'mayor';
  let bought: EventOf<'strategy-bought'> | undefined;
  return events.flatMap((event): Change | [] => {
    if (event.type === 'card-drawn') role = event.role;
    if (event.type === 'strategy-bought') bought = event;
    if (event.type === 'flood-struck') {
      const hit = event.hits.find(({ location }) => location.id === place);
      const harms = hit && hit.spared !== 'shield';
      return harms ? { before: hit.location.tokens, redo: whileOpen((tokens) => tokens - event.damage) } : [];
    }
    if (event.type !== 'tokens-changed' || event.location.id !== place) return [];
    const {
      cause,
      after,
      location: { tokens: before },
    } = event;
    if (cause === 'override') return { before, redo: () => after };
    const by = cause === 'strategy' ? strategyOf(edition, bought?.strategy ?? '') : cause;
    // The event stops at 8, and with fewer tokens the whole of the choice would have counted.
    const { privilege } = roleOf(edition, role);
    const free = by === 'privilege' && privilege.kind === 'protect' ? privilege.tokens : GRANT_TOKENS;
    const added = typeof by === 'string' ? free : by.tokens * (bought?.doubled ? 2 : 1);
    return { before, redo: whileOpen((tokens) => tokens + added), choice: { role, by } };
  });
}

function rescueByTokens(
  { space, location }: FloodHit,
  view: PublicView,
  events: readonly GameEvent[],
): Rescue | [] {
  const changes = changesTo(location.id, view, events);
  const decisive = lastWhere(changes, (change) => {
    const without = changes.slice(changes.indexOf(change) + 1);
    const beforeFlood = without.slice(0, -1).reduce((tokens, { redo }) => redo(tokens), change.before);
    return !!change.choice && beforeFlood > 0 && without.at(-1)?.redo(beforeFlood) === 0;
  });
  return decisive?.choice ? { space, location, ...decisive.choice } : [];
}

function rescueBySwap(flood: FloodEvent, view: PublicView, events: readonly GameEvent[]): Rescue[] {
  const isFlooded = (space: SpaceId): boolean => flood.zones.includes(spaceOf(view.edition, space).zone);
  return events.flatMap((event, at) => {
    if (event.type !== 'was-swapped' || !isFlooded(event.from) || isFlooded(event.to)) return [];
    const location = view.locations[event.to];
    const turn = lastWhere(events.slice(0, at), ({ type }) => type === 'card-drawn');
    const saved =
      location?.id === event.location.id &&
      conditionOf(location) === 'open' &&
      location.tokens <= flood.damage;
    return saved && turn?.type === 'card-drawn'
      ? { space: event.to, location, role: turn.role, by: 'swap' as const }
      : [];
  });
}

/** The places that the flood would have destroyed but for one choice. `events` is the whole game, up to that flood. */
export function rescuesFrom(flood: FloodEvent, view: PublicView, events: readonly GameEvent[]): Rescue[] {
  const survivors = flood.hits
    .filter(({ after }) => after > 0)
    .flatMap((hit): Rescue | [] => {
      if (hit.spared !== 'shield') return rescueByTokens(hit, view, events);
      const { space, location } = hit;
      const guard = view.players.find(
        (player) => player.space === space && privilegeOf(view, player).kind === 'shield',
      );
      return guard && location.tokens <= flood.damage
        ? { space, location, role: guard.role, by: 'shield' }
        : [];
    });
  return [...survivors, ...rescueBySwap(flood, view, events)];
}
