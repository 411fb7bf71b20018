import type { Arrow, Band, CardId, Currency, Purse, RoleId, SpaceId, Zone } from '../edition/edition.ts';
import type { Die, Location } from './state.ts';

/** What a flood did to one standing location in its zones. `location` is as it was before. */
export interface FloodHit {
  readonly space: SpaceId;
  readonly location: Location;
  readonly after: number;
  readonly spared: 'resilient' | 'shield' | null;
}

export interface FloodEvent {
  readonly type: 'flood-struck';
  readonly card: CardId;
  readonly zones: readonly Zone[];
  readonly dice: readonly Die[];
  readonly damage: number;
  readonly hits: readonly FloodHit[];
}

export type PawnCause = 'walk' | 'karaoke' | 'fiesta' | 'privilege' | 'override';
export type TokenCause = 'strategy' | 'grant' | 'privilege' | 'override';

/** Events hold nothing secret. The log, animation, announcements and the debrief are all read from them. */
export type GameEvent =
  | { readonly type: 'card-drawn'; readonly role: RoleId; readonly card: CardId }
  | { readonly type: 'card-had-no-effect'; readonly card: CardId }
  | FloodEvent
  | {
      readonly type: 'climate-moved';
      readonly from: string;
      readonly to: string;
      /** Null unless the token left a junction. */
      readonly arrow: Arrow | null;
    }
  | {
      readonly type: 'pawn-moved';
      readonly role: RoleId;
      readonly to: SpaceId;
      /** From start to end. Only a walk has spaces in between. */
      readonly path: readonly SpaceId[];
      /** What stood at the end, if anything. */
      readonly location: Location | null;
      readonly cause: PawnCause;
    }
  | {
      readonly type: 'strategy-bought';
      readonly role: RoleId;
      readonly strategy: string;
      readonly space: SpaceId;
      readonly cost: Purse;
      readonly doubled: boolean;
    }
  | {
      readonly type: 'tokens-changed';
      readonly space: SpaceId;
      /** As it was before. */
      readonly location: Location;
      readonly after: number;
      readonly cause: TokenCause;
    }
  | {
      readonly type: 'became-resilient' | 'was-destroyed' | 'was-developed';
      readonly space: SpaceId;
      readonly location: Location;
    }
  | {
      readonly type: 'was-swapped';
      readonly from: SpaceId;
      readonly to: SpaceId;
      readonly location: Location;
    }
  | { readonly type: 'development-changed'; readonly from: number; readonly to: number }
  | { readonly type: 'privilege-used'; readonly role: RoleId }
  | {
      readonly type: 'currency-collected';
      readonly role: RoleId;
      readonly cards: readonly Currency[];
      readonly cause: 'turn' | 'pay-day' | 'fiesta';
    }
  | {
      readonly type: 'currency-given';
      readonly from: RoleId;
      readonly to: RoleId;
      readonly currency: Currency;
      readonly cause: 'gift' | 'election';
    }
  | { readonly type: 'tax-paid'; readonly roles: readonly RoleId[] }
  | { readonly type: 'election-drawn'; readonly cards: readonly Currency[] }
  | { readonly type: 'forecast-seen' | 'forecast-ordered'; readonly cards: readonly CardId[] }
  | { readonly type: 'discards-reshuffled' }
  | { readonly type: 'turn-ended'; readonly role: RoleId }
  | { readonly type: 'game-ended'; readonly band: Band }
  | {
      readonly type: 'currency-overridden';
      readonly role: RoleId;
      readonly currency: Currency;
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: 'deck-overridden'; readonly change: 'reordered' | 'flood-added' }
  | { readonly type: 'end-brought-forward'; readonly round: number };

export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };

type Reveal = EventOf<'card-drawn' | 'flood-struck' | 'turn-ended'>;

/** The events that show the table something new: a card, the dice or the currency collected. */
export function isReveal(event: GameEvent): event is Reveal {
  return event.type === 'card-drawn' || event.type === 'flood-struck' || event.type === 'turn-ended';
}
