import { whyNot, whyNotBuy, whyNotNow } from '../../rules/engine/legality.ts';
import type { Site } from '../../rules/engine/locations.ts';
import type { Move } from '../../rules/engine/moves.ts';
import { costOf, impactOf, menuOf } from '../../rules/engine/offers.ts';
import { activePlayer, privilegeOf } from '../../rules/engine/queries.ts';
import type { Appraisal } from './appraisal.ts';
import type { Option } from './plan.ts';
import { openSites, openWithinReach, walkTo } from './reach.ts';

/** Every strategy that the active player could buy, on the locations they can get to this turn. */
export function purchaseOptions(appraisal: Appraisal): Option[] {
  const { view, outlook } = appraisal;
  if (whyNotNow(view, 'adapt')) return [];
  const player = activePlayer(view);
  const shields = privilegeOf(view, player).kind === 'shield';
  // No discount lowers a cost in Pesos.
  const menu = menuOf(view, player).filter(({ peso }) => peso <= player.peso);
  const options: Option[] = [];

  function addPurchases(site: Site, getThere: readonly Move[], worthOfGoing: number): void {
    const { space, location } = site;
    const buyer = { ...player, space };
    for (const strategy of menu) {
      if (whyNotBuy(view, buyer, strategy)) continue;
      const added = impactOf(view, strategy);
      const guarded = shields ? appraisal.shield(space, location.tokens + added) : 0;
      const paid = appraisal.spending(player, costOf(view, buyer, strategy));
      options.push({
        moves: [...getThere, { type: 'adapt', strategy: strategy.id }],
        reason: { kind: 'buy', aim: appraisal.aimOf(site, added), space, strategy: strategy.id },
        worth: appraisal.tokensAdded(site, added) + guarded + paid + worthOfGoing,
      });
    }
  }

  const near = openWithinReach(view);
  for (const site of near) addPurchases(site, walkTo(view, site.space), 0);

  if (outlook.relocates && !whyNotNow(view, 'relocate')) {
    for (const site of openSites(view)) {
      const jump = { type: 'relocate', role: player.role, space: site.space } as const;
      const isFar = !near.some(({ space }) => space === site.space);
      if (isFar && !whyNot(view, jump)) addPurchases(site, [jump], appraisal.privilegeSpent());
    }
  }
  return options;
}
