import type { Deal } from '../rules/state.ts';
import { type Good, HAPPINESS } from '../rules/edition.ts';
import type { OwnCounty } from '../rules/view.ts';
import { energyOf, facesFor, penaltyOf, type Stores } from '../rules/faces.ts';
import { whyNotHonour } from '../rules/deals.ts';

/** What a computer county thinks its holdings are worth, in faces. It judges by its own figures alone. */

const [, , FULL_INVESTMENT = 0] = HAPPINESS.invested;
const EUROS_A_FACE = FULL_INVESTMENT / HAPPINESS.invested.length;
/** Money beyond a full investment can only buy solar, which pays back slowly. */
const SPARE_EUROS_A_FACE = 4000;

function worthOf(stores: Stores): number {
  const { food, energy } = facesFor(stores, false);
  const money = stores.money - penaltyOf(stores);
  return (
    food +
    energy +
    Math.min(money, FULL_INVESTMENT) / EUROS_A_FACE +
    Math.max(0, money - FULL_INVESTMENT) / SPARE_EUROS_A_FACE
  );
}

export function afterDeal<Own extends OwnCounty>(own: Own, { to, good, amount, price }: Deal): Own {
  const sign = to === own.id ? 1 : -1;
  return { ...own, [good]: own[good] + sign * amount, money: own.money - sign * price };
}

export function gainOf(own: OwnCounty, deal: Deal): number {
  return whyNotHonour(own.id, own, deal) ? -Infinity : worthOf(afterDeal(own, deal)) - worthOf(own);
}

/** What is held beyond the last face that the good can earn. Below 0 where more would earn more. */
export function spareOf(own: Stores, good: Good): number {
  return good === 'food'
    ? own.food - own.minimumFood - Math.max(...HAPPINESS.foodAboveMinimum)
    : energyOf(own) - own.energyNeed - Math.max(...HAPPINESS.energySurplus);
}

/** The amount, up to `most`, that gains most at a price for each unit. Null where none gains. */
export function bestLot(
  own: OwnCounty,
  sides: Pick<Deal, 'from' | 'to' | 'good'>,
  unitPrice: number,
  most: number,
): Deal | null {
  const { from, to, good } = sides;
  let best: Deal | null = null;
  for (let amount = 0.5; amount <= most; amount += 0.5) {
    const deal = { from, to, good, amount, price: Math.round(amount * unitPrice) };
    if (gainOf(own, deal) > (best ? gainOf(own, best) : 0)) best = deal;
  }
  return best;
}
