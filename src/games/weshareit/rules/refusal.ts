import type { CountyId } from './edition.ts';

/** Why a move cannot be made. None carries a county's figure, so any of them may be shown to anyone. */
export type BasinRefusal =
  | {
      readonly reason:
        | 'malformed'
        | 'game-over'
        | 'trading-closed'
        | 'trading-open'
        | 'same-county'
        | 'not-half-units'
        | 'opening-price'
        | 'no-gifts-yet'
        | 'below-one-euro'
        | 'no-relief'
        | 'same-use'
        | 'last-round'
        | 'already-last'
        | 'not-a-party'
        | 'offer-waiting'
        | 'offer-gone'
        | 'bad-adjustment';
    }
  | {
      readonly reason:
        | 'lacks-food'
        | 'lacks-hydro'
        | 'lacks-money'
        | 'lacks-parcel'
        | 'took-relief'
        | 'not-short'
        | 'already-invested'
        | 'already-converting';
      readonly county: CountyId;
    };
