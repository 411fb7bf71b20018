import type { Currency, LocationType, Purse, RoleId, SpaceId, Zone } from '../edition/edition.ts';
import type { Choice } from './state.ts';

/** Why a move cannot be made. It is worded only when shown. */
export type Refusal =
  | {
      readonly reason:
        | 'unknown-move'
        | 'game-over'
        | 'draw-first'
        | 'already-drawn'
        | 'no-such-choice'
        | 'move-closed'
        | 'adapt-closed'
        | 'road-flooded'
        | 'not-on-menu'
        | 'gift-to-self'
        | 'not-a-spare'
        | 'two-guests'
        | 'not-the-forecast'
        | 'not-your-privilege'
        | 'privilege-used'
        | 'out-of-dice'
        | 'out-of-currency'
        | 'out-of-range'
        | 'not-the-deck'
        | 'not-an-unused-flood'
        | 'not-an-undrawn-action'
        | 'forecast-open'
        | 'last-round';
    }
  | { readonly reason: 'card-waits'; readonly choice: Choice }
  | { readonly reason: 'dice-count'; readonly dice: number }
  | { readonly reason: 'not-playing'; readonly role: RoleId }
  | {
      readonly reason:
        | 'no-such-space'
        | 'undeveloped'
        | 'built'
        | 'destroyed'
        | 'resilient'
        | 'already-there'
        | 'no-route';
      readonly space: SpaceId;
    }
  | { readonly reason: 'too-far'; readonly space: SpaceId; readonly roads: number; readonly limit: number }
  | { readonly reason: 'wrong-type'; readonly space: SpaceId; readonly types: readonly LocationType[] }
  | { readonly reason: 'wrong-zone'; readonly zones: readonly Zone[] }
  | { readonly reason: 'cannot-afford'; readonly short: Purse }
  | { readonly reason: 'none-to-give' | 'not-in-election' | 'not-in-pile'; readonly currency: Currency };
