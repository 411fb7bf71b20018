/** What tokens, currency and a shield are worth in a position, in points of development. */

import type { Purse, SpaceId } from '../../rules/edition/edition.ts';
import { spaceOf } from '../../rules/edition/lookup.ts';
import { DESTROYED_LOSS, RESILIENT_GAIN, RESILIENT_TOKENS } from '../../rules/edition/printed.ts';
import type { Site } from '../../rules/engine/locations.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import { dangerOf, type Danger } from './danger.ts';
import type { Aim } from './plan.ts';

/** How a player weighs things up. */
export interface Outlook {
  /** Scales the expected loss from floods. */
  readonly caution: number;
  /** Each draw before a flood multiplies its weight by this, since there is time to act later. */
  readonly patience: number;
  /** The worth of a location that is all but resilient, while many turns remain. */
  readonly progress: number;
  /** The worth of the first card kept of each currency. */
  readonly thrift: number;
  /** Cards of one currency, for each turn left, at which more of them are worth half as much on average. */
  readonly appetite: number;
  /** Scales what a shield saves before its owner's next turn. With 0, pawns are never placed for it. */
  readonly guarding: number;
  /** The least that a once-a-game privilege must gain while its owner has turns to come. */
  readonly reserve: number;
  readonly relocates: boolean;
}

/** A drop in the chance of being destroyed that is large enough to be the reason for a move. */
const NOTABLE_RESCUE = 0.05;

export class Appraisal {
  readonly view: PublicView;
  readonly outlook: Outlook;
  readonly turnsAfter: number;
  readonly #danger: Danger;
  #dangerThisRound: Danger | undefined;

  constructor(view: PublicView, outlook: Outlook) {
    this.view = view;
    this.outlook = outlook;
    this.turnsAfter = view.turnCount - view.turnsPlayed - 1;
    this.#danger = dangerOf(view, (ahead) => outlook.patience ** ahead);
  }

  /** Of a standing location with these tokens, were it on this space. */
  location(space: SpaceId, tokens: number): number {
    if (tokens >= RESILIENT_TOKENS) return RESILIENT_GAIN;
    const { caution, progress } = this.outlook;
    const danger = this.#danger(spaceOf(this.view.edition, space).zone, tokens);
    const share = tokens / RESILIENT_TOKENS;
    const timeLeft = this.turnsAfter / (this.turnsAfter + 2);
    return progress * share * share * timeLeft - caution * DESTROYED_LOSS * danger;
  }

  tokensAdded({ space, location }: Site, added: number): number {
    return this.location(space, location.tokens + added) - this.location(space, location.tokens);
  }

  aimOf({ space, location: { tokens } }: Site, added: number): Aim {
    if (tokens + added >= RESILIENT_TOKENS) return 'finish';
    const { zone } = spaceOf(this.view.edition, space);
    return this.#danger(zone, tokens) - this.#danger(zone, tokens + added) > NOTABLE_RESCUE
      ? 'rescue'
      : 'prepare';
  }

  /** Of a shield that stays on this space for a round. */
  shield(space: SpaceId, tokens: number): number {
    const { view, outlook } = this;
    if (outlook.guarding === 0) return 0;
    this.#dangerThisRound ??= dangerOf(view, (ahead) => (ahead < view.players.length ? 1 : 0));
    return (
      outlook.guarding * DESTROYED_LOSS * this.#dangerThisRound(spaceOf(view.edition, space).zone, tokens)
    );
  }

  /** Negative: what paying this cost out of this hand takes from later turns. */
  spending(hand: Purse, cost: Purse): number {
    const peso = this.#kept(hand.peso - cost.peso) - this.#kept(hand.peso);
    return peso + this.#kept(hand.power - cost.power) - this.#kept(hand.power);
  }

  /** Negative: what using a privilege now gives up. */
  privilegeSpent(): number {
    return this.turnsAfter >= this.view.players.length ? -this.outlook.reserve : 0;
  }

  #kept(cards: number): number {
    const plenty = this.outlook.appetite * this.turnsAfter;
    return cards > 0 ? (this.outlook.thrift * cards * plenty) / (cards + plenty) : 0;
  }
}
