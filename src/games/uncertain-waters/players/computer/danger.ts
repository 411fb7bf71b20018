/**
 * The computer players' rule of thumb for what the floods still to come will destroy. It takes arrows as coin
 * tosses and floods as independent, so it ranks moves quickly and is never shown: `odds/` has the chances.
 */

import {
  ARROWS,
  isFlood,
  SHADES,
  ZONES,
  type Edition,
  type FloodCard,
  type Zone,
} from '../../rules/edition/edition.ts';
import { cardOf, climateOf } from '../../rules/edition/lookup.ts';
import { MAX_ROLES, RESILIENT_TOKENS, ROUNDS } from '../../rules/edition/printed.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import { nextClimate } from '../../rules/engine/turn.ts';
import { damageChances } from '../odds/damage.ts';
import { drawsLeft, unseenFloodCount, unseenFloodsOf, unseenPiles } from '../odds/unseen.ts';

/** The chance that a location with this many tokens in this zone is destroyed, if nobody helps it. */
export type Danger = (zone: Zone, tokens: number) => number;

/** How much a flood counts, from 0 to 1, by the number of draws before it. */
type Urgency = (ahead: number) => number;

interface Threat {
  /** It is one of these cards. */
  readonly cards: readonly FloodCard[];
  readonly damage: readonly number[];
}

/** For each climate position, the chance of two dice after each number of moves. */
type Warming = ReadonlyMap<string, readonly number[]>;

const warmings = new WeakMap<Edition, Warming>();

function warmingOf(edition: Edition): Warming {
  const known = warmings.get(edition);
  if (known) return known;
  const { track } = edition.climate;
  const warming = new Map(track.map(({ id, dice }) => [id, [dice - 1]]));
  for (let moves = 0; moves < MAX_ROLES * ROUNDS; moves++) {
    for (const { id } of track) {
      const ways = ARROWS.map(
        (arrow) => warming.get(nextClimate(climateOf(edition, id), arrow))?.[moves] ?? 0,
      );
      warming.get(id)?.push(ways.reduce((sum, chance) => sum + chance) / ways.length);
    }
  }
  warmings.set(edition, warming);
  return warming;
}

function threatsOf(view: PublicView, urgency: Urgency): Threat[] {
  const warming = warmingOf(view.edition).get(view.climate) ?? [];
  // The climate has yet to move for a card that waits for its choice.
  const twoDiceAt = (ahead: number): number => warming[view.phase === 'card' ? ahead + 1 : ahead] ?? 0;
  const weightAt = (ahead: number): number => (ahead < drawsLeft(view) ? urgency(ahead) : 0);

  const threats: Threat[] = [];
  view.foreseen.forEach((id, ahead) => {
    const card = cardOf(view.edition, id);
    const two = weightAt(ahead) * twoDiceAt(ahead);
    if (isFlood(card))
      threats.push({ cards: [card], damage: damageChances({ one: weightAt(ahead) - two, two }) });
  });

  const dice = { one: 0, two: 0 };
  const unseen = unseenFloodCount(view);
  for (const { ahead, cards, floods } of unseenPiles(view)) {
    for (let at = ahead; floods > 0 && at < ahead + cards; at++) {
      const weight = (weightAt(at) * floods) / cards / unseen;
      dice.one += weight * (1 - twoDiceAt(at));
      dice.two += weight * twoDiceAt(at);
    }
  }
  const damage = damageChances(dice);
  for (const shade of SHADES) {
    for (let left = view.unseenFloods.byShade[shade]; left > 0; left--) {
      threats.push({ cards: unseenFloodsOf(view, shade), damage });
    }
  }
  return threats;
}

/** The chance of being destroyed in one zone, by tokens. Each threat in turn adds its share. */
function lossesIn(zone: Zone, threats: readonly Threat[]): number[] {
  const losses = [1, 0, 0, 0, 0, 0, 0, 0];
  for (const { cards, damage } of threats) {
    let reach = 0;
    for (const { zones } of cards) if (zones.includes(zone)) reach += 1 / cards.length;
    for (let tokens = RESILIENT_TOKENS - 1; reach > 0 && tokens > 0; tokens--) {
      const before = losses[tokens] ?? 0;
      let added = 0;
      for (let lost = 1; lost < damage.length; lost++) {
        added += (damage[lost] ?? 0) * ((losses[Math.max(0, tokens - lost)] ?? 0) - before);
      }
      losses[tokens] = before + reach * added;
    }
  }
  return losses;
}

export function dangerOf(view: PublicView, urgency: Urgency = () => 1): Danger {
  const threats = threatsOf(view, urgency);
  const byZone = ZONES.map((zone) => lossesIn(zone, threats));
  return (zone, tokens) => (tokens < RESILIENT_TOKENS ? (byZone[zone - 1]?.[tokens] ?? 0) : 0);
}
