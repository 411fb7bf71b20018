/** The once-a-game privileges. The lasting ones act in `flood.ts`, `offers.ts` and `routes.ts`. */

import type { Privilege } from '../edition/edition.ts';
import { addTokens, locationAt, movePawn, updatePlayer, type Draft } from './draft.ts';
import type { MoveOf } from './moves.ts';
import { activePlayer, privilegeOf } from './queries.ts';

export type OnceKind = 'relocate' | 'swap' | 'protect';

export function isOnceAGame(kind: Privilege['kind']): kind is OnceKind {
  return kind === 'relocate' || kind === 'swap' || kind === 'protect';
}

function spendPrivilege(draft: Draft): void {
  const { role } = activePlayer(draft.state);
  updatePlayer(draft, role, { privilegeUsed: true });
  draft.events.push({ type: 'privilege-used', role });
}

export function relocate(draft: Draft, { role, space }: MoveOf<'relocate'>): void {
  spendPrivilege(draft);
  movePawn(draft, role, space, 'privilege');
}

/** Tokens and the name travel with the location. Pawns stay on their spaces. */
export function swap(draft: Draft, { from, to }: MoveOf<'swap'>): void {
  spendPrivilege(draft);
  const location = locationAt(draft, from);
  const { [from]: _left, ...others } = draft.state.locations;
  draft.state.locations = { ...others, [to]: location };
  draft.events.push({ type: 'was-swapped', from, to, location });
}

export function protect(draft: Draft, { space }: MoveOf<'protect'>): void {
  spendPrivilege(draft);
  const privilege = privilegeOf(draft.state, activePlayer(draft.state));
  if (privilege.kind === 'protect') addTokens(draft, space, privilege.tokens, 'privilege');
}
