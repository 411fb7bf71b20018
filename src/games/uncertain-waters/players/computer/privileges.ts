import type { SpaceId } from '../../rules/edition/edition.ts';
import { spaceOf } from '../../rules/edition/lookup.ts';
import { DESTROYED_LOSS } from '../../rules/edition/printed.ts';
import { legalMovesOf } from '../../rules/engine/legal-moves.ts';
import { whyNot } from '../../rules/engine/legality.ts';
import type { Site } from '../../rules/engine/locations.ts';
import type { MoveOf } from '../../rules/engine/moves.ts';
import { activePlayer, playersFromActive, privilegeOf } from '../../rules/engine/queries.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import type { Appraisal } from './appraisal.ts';
import { dangerOf } from './danger.ts';
import type { Option } from './plan.ts';
import { openAmong, openSites } from './reach.ts';

function undevelopedSpaces({ edition, locations }: PublicView): SpaceId[] {
  return edition.board.spaces.filter(({ id }) => !locations[id]).map(({ id }) => id);
}

/** Where a Government Grant or the Farmer's privilege can put its tokens. */
export function freeTokenOptions(appraisal: Appraisal, type: 'grant' | 'protect', added: number): Option[] {
  const spaces = legalMovesOf(appraisal.view, type).map(({ space }) => space);
  return openAmong(appraisal.view, spaces).map((site) => ({
    moves: [{ type, space: site.space }],
    reason: { kind: 'free-tokens', aim: appraisal.aimOf(site, added), space: site.space },
    worth: appraisal.tokensAdded(site, added),
  }));
}

/** Each open location's move to the safest undeveloped space. */
function swapOptions(appraisal: Appraisal): Option[] {
  const { view } = appraisal;
  const free = undevelopedSpaces(view);
  return openSites(view).flatMap(({ space: from, location: { tokens } }): Option[] => {
    const gainAt = (space: SpaceId): number =>
      appraisal.location(space, tokens) - appraisal.location(from, tokens);
    const to = free.reduce((best, space) => (gainAt(space) > gainAt(best) ? space : best), from);
    if (to === from) return [];
    return [{ moves: [{ type: 'swap', from, to }], reason: { kind: 'swap', from, to }, worth: gainAt(to) }];
  });
}

/** Sending the player with a shield to a location in more danger than the one they guard. */
function guardOptions(appraisal: Appraisal): Option[] {
  const { view } = appraisal;
  const guard = view.players.find((player) => privilegeOf(view, player).kind === 'shield');
  if (!guard) return [];
  // The guard can walk off again on their own turn, once its card is drawn.
  const stay = playersFromActive(view).indexOf(guard);
  const danger = dangerOf(view, (ahead) => (ahead < stay ? 1 : 0));
  const saved = ({ space, location }: Site): number =>
    DESTROYED_LOSS * danger(spaceOf(view.edition, space).zone, location.tokens);
  const [post] = openAmong(view, [guard.space]);
  return openSites(view).flatMap((site): Option[] => {
    const { space } = site;
    const move: MoveOf<'relocate'> = { type: 'relocate', role: guard.role, space };
    const worth = saved(site) - (post ? saved(post) : 0);
    if (worth <= 0 || whyNot(view, move)) return [];
    return [{ moves: [move], reason: { kind: 'guard', role: guard.role, space }, worth }];
  });
}

function usesOfPrivilege(appraisal: Appraisal): Option[] {
  const player = activePlayer(appraisal.view);
  const privilege = privilegeOf(appraisal.view, player);
  if (player.privilegeUsed) return [];
  if (privilege.kind === 'swap') return swapOptions(appraisal);
  if (privilege.kind === 'protect') return freeTokenOptions(appraisal, 'protect', privilege.tokens);
  return privilege.kind === 'relocate' && appraisal.outlook.relocates ? guardOptions(appraisal) : [];
}

/** The worthwhile uses of the active player's once-a-game privilege that stand by themselves. */
export function privilegeOptions(appraisal: Appraisal): Option[] {
  const spent = appraisal.privilegeSpent();
  return usesOfPrivilege(appraisal)
    .map(({ moves, reason, worth }) => ({ moves, reason, worth: worth + spent }))
    .filter(({ worth }) => worth > 0);
}
