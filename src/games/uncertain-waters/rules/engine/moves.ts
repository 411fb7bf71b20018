import type { CardId, Currency, RoleId, SpaceId } from '../edition/edition.ts';
import type { Die } from './state.ts';

export type Move =
  | { readonly type: 'draw' }
  /** `dice` is what real dice showed. Without it the game rolls. */
  | { readonly type: 'roll'; readonly dice?: readonly Die[] }
  | { readonly type: 'develop'; readonly tile: string; readonly space: SpaceId }
  | { readonly type: 'grant'; readonly space: SpaceId }
  | { readonly type: 'karaoke'; readonly guests: readonly RoleId[]; readonly space: SpaceId }
  | { readonly type: 'forecast'; readonly order: readonly CardId[] }
  | { readonly type: 'distribute'; readonly to: RoleId; readonly currency: Currency }
  | { readonly type: 'move'; readonly space: SpaceId }
  | { readonly type: 'adapt'; readonly strategy: string }
  | { readonly type: 'give'; readonly to: RoleId; readonly currency: Currency }
  | { readonly type: 'relocate'; readonly role: RoleId; readonly space: SpaceId }
  | { readonly type: 'swap'; readonly from: SpaceId; readonly to: SpaceId }
  | { readonly type: 'protect'; readonly space: SpaceId }
  | { readonly type: 'end-turn' };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** A facilitator's change to the game, outside the rules. */
export type Override =
  | { readonly type: 'set-tokens'; readonly space: SpaceId; readonly tokens: number }
  | {
      readonly type: 'set-currency';
      readonly role: RoleId;
      readonly currency: Currency;
      readonly amount: number;
    }
  | { readonly type: 'place-pawn'; readonly role: RoleId; readonly space: SpaceId }
  | { readonly type: 'reorder-deck'; readonly order: readonly CardId[] }
  | { readonly type: 'add-flood'; readonly flood: CardId; readonly replacing: CardId }
  | { readonly type: 'end-after-round' };

export type OverrideOf<Type extends Override['type']> = Extract<Override, { type: Type }>;

export type Action = Move | Override;

const OVERRIDE_TYPES: ReadonlySet<Action['type']> = new Set<Override['type']>([
  'set-tokens',
  'set-currency',
  'place-pawn',
  'reorder-deck',
  'add-flood',
  'end-after-round',
]);

export function isOverride(action: Action): action is Override {
  return OVERRIDE_TYPES.has(action.type);
}
