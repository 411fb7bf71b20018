/** The one source of what may be played. */

import * as v from 'valibot';
import { offerMeant, rivalOffer, whyNotHonour, whyNotPay, whyNotTerms } from './deals.ts';
import type { CountyId } from './edition.ts';
import { foodShort, storesOf } from './faces.ts';
import { basinMoveSchema, MAX_EUROS, type BasinMove, type Haggle, type MoveOf } from './moves.ts';
import type { BasinRefusal } from './refusal.ts';
import { type BasinState, type County, type Deal, parcelsOf } from './state.ts';

const WHILE_TRADING = new Set<BasinMove['type']>([
  'trade',
  'pay',
  'relief',
  'close-trade',
  'last-round',
  'offer',
  'counter',
  'accept',
  'decline',
  'withdraw',
]);
const WHILE_PLANNING = new Set<BasinMove['type']>(['invest', 'solar', 'convert', 'close-round']);
const MAX_ADJUSTED_COUNT = 1000;

function whyNotDeal(state: BasinState, deal: Deal, sides: readonly CountyId[]): BasinRefusal | null {
  const faults = sides.map((county) => whyNotHonour(county, state.counties[county], deal));
  return whyNotTerms(state.round, deal) ?? faults.find(Boolean) ?? null;
}

function whyNotHaggle(state: BasinState, move: Haggle): BasinRefusal | null {
  const { county } = move;
  if (move.type === 'offer') {
    if (county !== move.from && county !== move.to) return { reason: 'not-a-party' };
    const rival = rivalOffer(state, move);
    return rival && rival.by !== county ? { reason: 'offer-waiting' } : whyNotDeal(state, move, [county]);
  }
  const offer = offerMeant(state, move);
  if (!offer) return { reason: 'offer-gone' };
  if (move.type === 'accept') return whyNotDeal(state, offer, [county]);
  return move.type === 'counter'
    ? whyNotDeal(state, { ...offer, amount: move.amount, price: move.price }, [county])
    : null;
}

export function whyNotConvertIn({
  round,
  rounds,
}: Pick<BasinState, 'round' | 'rounds'>): BasinRefusal | null {
  return round === rounds ? { reason: 'last-round' } : null;
}

export function whyNotSpend(
  own: County,
  solarPrice: number,
  move: MoveOf<'invest' | 'solar'>,
): BasinRefusal | null {
  const { county } = move;

  if (own.converted) return { reason: 'already-converting', county };
  if (move.type === 'solar') return whyNotPay(county, own, solarPrice);
  if (own.invested > 0) return { reason: 'already-invested', county };
  return move.amount < 1 ? { reason: 'below-one-euro' } : whyNotPay(county, own, move.amount);
}

function whyNotChangeLand(
  state: BasinState,
  { county, from, to }: MoveOf<'convert' | 'adjust-land'>,
): BasinRefusal | null {
  if (from === to) return { reason: 'same-use' };
  return parcelsOf(state.counties[county])[from] < 1 ? { reason: 'lacks-parcel', county } : null;
}

/** Only faces can be taken below nothing: an adjustment makes no debt. */
function whyNotAdjust(state: BasinState, { county, what, amount }: MoveOf<'adjust'>): BasinRefusal | null {
  const after = state.counties[county][what] + amount;
  const parts = what === 'food' || what === 'hydro' ? 4 : 1;
  const limit = what === 'money' || what === 'invested' ? MAX_EUROS : MAX_ADJUSTED_COUNT;
  const inRange = Math.abs(after) <= limit && (amount > 0 || after >= 0 || what === 'faces');
  return amount !== 0 && Number.isInteger(amount * parts) && inRange ? null : { reason: 'bad-adjustment' };
}

export function whyNot(state: BasinState, move: BasinMove): BasinRefusal | null {
  if (!v.is(basinMoveSchema, move)) return { reason: 'malformed' };
  if (state.step === 'over') return { reason: 'game-over' };
  if (state.step !== 'trade' && WHILE_TRADING.has(move.type)) return { reason: 'trading-closed' };
  if (state.step !== 'plan' && WHILE_PLANNING.has(move.type)) return { reason: 'trading-open' };

  switch (move.type) {
    case 'trade':
      return whyNotDeal(state, move, [move.from, move.to]);
    case 'offer':
    case 'counter':
    case 'accept':
    case 'decline':
    case 'withdraw':
      return whyNotHaggle(state, move);
    case 'pay':
      if (move.from === move.to) return { reason: 'same-county' };
      if (state.round === 1) return { reason: 'no-gifts-yet' };
      return move.amount < 1
        ? { reason: 'below-one-euro' }
        : whyNotPay(move.from, state.counties[move.from], move.amount);
    case 'relief':
      if (!state.harvest.drought) return { reason: 'no-relief' };
      return foodShort(storesOf(state, move.county)) > 0
        ? null
        : { reason: 'not-short', county: move.county };
    case 'invest':
    case 'solar':
      return whyNotSpend(state.counties[move.county], state.solarPrice, move);
    case 'convert':
      return whyNotConvertIn(state) ?? whyNotChangeLand(state, move);
    case 'rate':
      return move.county === move.partner ? { reason: 'same-county' } : null;
    case 'last-round':
      return state.round === state.rounds ? { reason: 'already-last' } : null;
    case 'adjust':
      return whyNotAdjust(state, move);
    case 'adjust-land':
      return whyNotChangeLand(state, move);
    case 'close-trade':
    case 'close-round':
    case 'ready':
    case 'set-solar-price':
    case 'set-income':
    case 'set-supply':
      return null;
  }
}
