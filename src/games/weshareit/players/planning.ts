import type { BasinMove } from '../rules/moves.ts';
import { COUNTIES, HAPPINESS, SERVICES, type Use, USES } from '../rules/edition.ts';
import type { SeatView } from '../rules/view.ts';
import { foodShort } from '../rules/faces.ts';
import { spareOf } from './worth.ts';

/** How a computer county invests and uses its land. */

/** A factor from which a county does best to give all its land to one good, and buy the other. */
const SPECIALIST = 2;

export function repeated<T>(item: T, count: number): T[] {
  return Array.from({ length: Math.max(0, Math.floor(count)) }, () => item);
}

/** The least that earns the most faces that the money can. */
export function affordableInvestment(money: number): number {
  return Math.max(0, ...HAPPINESS.invested.filter((limit) => limit <= money));
}

export function spendingOf({ own, round, rounds, solarPrice }: SeatView): BasinMove[] {
  if (own.converted) return [];
  const county = own.id;
  const amount = own.invested > 0 ? 0 : affordableInvestment(own.money);
  const service = SERVICES[(round + COUNTIES.indexOf(county)) % SERVICES.length] ?? SERVICES[0];
  const projects = round < rounds ? Math.min(10, (own.money - amount) / Math.max(1, solarPrice)) : 0;
  return [
    ...repeated<BasinMove>({ type: 'invest', county, service, amount }, amount > 0 ? 1 : 0),
    ...repeated<BasinMove>({ type: 'solar', county }, projects),
  ];
}

/** A specialist commits in round 1. After that, each mends whatever trade left it short of. */
function conversionsOf({ own, round, rounds, harvest }: SeatView): BasinMove[] {
  const convert = (from: Use, to: Use, count: number): BasinMove[] =>
    repeated({ type: 'convert', county: own.id, from, to }, Math.min(count, own.land[from]));
  if (round === rounds || harvest.drought) return [];

  if (round === 1 && rounds > 2 && Math.max(own.foodFactor, own.hydroFactor) >= SPECIALIST) {
    const best = own.foodFactor > own.hydroFactor ? 'food' : 'hydro';
    return USES.filter((use) => use !== best).flatMap((use) => convert(use, best, Infinity));
  }
  if (own.idle.length > 0) return [];
  if (foodShort(own) > 0 && round > 1)
    return convert('hydro', 'food', Math.ceil(foodShort(own) / own.foodFactor));
  const unsold = spareOf(own, 'food') / own.foodFactor;
  return convert('food', 'hydro', Math.min(unsold, Math.ceil(-spareOf(own, 'hydro') / own.hydroFactor)));
}

export function planOf(view: SeatView): BasinMove[] {
  return [...spendingOf(view), ...conversionsOf(view)];
}
