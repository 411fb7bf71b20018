import { HAPPINESS, PRICES, PROFILES, type CountyId, type Needs } from './edition.ts';
import type { BasinState, County, Faces } from './state.ts';

export type Stores = Pick<County, 'food' | 'hydro' | 'firewood' | 'sunshine' | 'money' | 'invested'> & Needs;

export function energyOf({
  hydro,
  firewood,
  sunshine,
}: Pick<County, 'hydro' | 'firewood' | 'sunshine'>): number {
  return hydro + firewood + sunshine;
}

export function storesOf({ counties }: BasinState, id: CountyId): Stores {
  const { food, hydro, firewood, sunshine, money, invested } = counties[id];
  const { energyNeed, minimumFood } = PROFILES[id];
  return { food, hydro, firewood, sunshine, money, invested, energyNeed, minimumFood };
}

export function foodShort({ food, minimumFood }: Stores): number {
  return Math.max(0, minimumFood - food);
}

export function energyShort(stores: Stores): number {
  return Math.max(0, stores.energyNeed - energyOf(stores));
}

export function penaltyOf(stores: Stores): number {
  return energyShort(stores) * PRICES.penalty;
}

/** −1, and one more for each limit reached. */
export function facesAt(value: number, limits: readonly number[]): number {
  return limits.filter((limit) => value >= limit).length - 1;
}

/** Debt counts only after the last round. */
export function facesFor(stores: Stores, lastRound: boolean): Faces {
  const short = foodShort(stores);
  return {
    food:
      short > 0
        ? HAPPINESS.starving + HAPPINESS.perUnitShort * Math.floor(short)
        : facesAt(stores.food - stores.minimumFood, HAPPINESS.foodAboveMinimum),
    energy: facesAt(energyOf(stores) - stores.energyNeed, HAPPINESS.energySurplus),
    investment: facesAt(stores.invested, HAPPINESS.invested),
    debt: lastRound && stores.money < 0 ? 0 - Math.floor(-stores.money / HAPPINESS.debtPerFace) : 0,
  };
}

export function totalOf({ food, energy, investment, debt }: Faces): number {
  return food + energy + investment + debt;
}
