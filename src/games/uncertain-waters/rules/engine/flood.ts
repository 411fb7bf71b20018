import { isFlood, type SpaceId, type Zone } from '../edition/edition.ts';
import { rollDice } from './chance.ts';
import { settleTokens, type Draft } from './draft.ts';
import type { FloodHit } from './events.ts';
import { conditionOf } from './locations.ts';
import type { MoveOf } from './moves.ts';
import { currentCard, privilegeOf } from './queries.ts';
import type { Die, PublicView } from './state.ts';

/** 1 and 2 do no damage, 3 and 4 do 1, and 5 and 6 do 2. */
export function damageOfDie(die: Die): number {
  return Math.floor((die - 1) / 2);
}

export function isShielded(view: PublicView, space: SpaceId): boolean {
  return view.players.some((player) => player.space === space && privilegeOf(view, player).kind === 'shield');
}

/** What a flood of this damage would do to each standing location in these zones. */
function floodHits(view: PublicView, zones: readonly Zone[], damage: number): FloodHit[] {
  const hits: FloodHit[] = [];
  for (const { id: space, zone } of view.edition.board.spaces) {
    const location = view.locations[space];
    if (!location || location.tokens === 0 || !zones.includes(zone)) continue;
    const resilient = conditionOf(location) === 'resilient';
    const spared = resilient ? 'resilient' : isShielded(view, space) ? 'shield' : null;
    hits.push({
      space,
      location,
      spared,
      after: spared ? location.tokens : Math.max(0, location.tokens - damage),
    });
  }
  return hits;
}

export function roll(draft: Draft, move: MoveOf<'roll'>): void {
  const card = currentCard(draft.state);
  if (!card || !isFlood(card)) throw new Error('Only a flood is rolled for');
  const dice = rollDice(draft, card.id, move.dice);
  const damage = dice.reduce<number>((sum, die) => sum + damageOfDie(die), 0);
  const hits = floodHits(draft.state, card.zones, damage);
  draft.events.push({ type: 'flood-struck', card: card.id, zones: card.zones, dice, damage, hits });
  for (const { space, location, after } of hits) {
    if (after !== location.tokens) settleTokens(draft, space, after);
  }
}
