import type { Currency, Purse } from '../../edition/edition.ts';

/** An amount laid out as cards, Pesos first. */
export function pileCards({ peso, power }: Purse): Currency[] {
  return Array<Currency>(peso + power)
    .fill('peso')
    .fill('power', peso);
}
