/** The one source of legality. It reads only the public view. */

import { MEASURES, needsCard, type Measure } from '../edition/numbers.ts';
import { drawsDucks, LEGAL_FARM_LOAD } from './effects.ts';
import {
  isClearLake,
  spotOf,
  yearOf,
  type Move,
  type Purchase,
  type Spot,
  type View,
  type Waters,
} from './state.ts';

export type RefusalCode =
  | 'game-over'
  | 'reveal-first'
  | 'choose-first'
  | 'already-revealed'
  | 'no-such-choice'
  | 'needs-card'
  | 'takes-no-card'
  | 'unknown-card'
  | 'on-goal'
  | 'too-dear'
  | 'already-built'
  | 'town-or-lake-only'
  | 'lake-only'
  | 'no-chips'
  | 'already-predicted'
  | 'last-year'
  | 'no-farm'
  | 'farms-regulated'
  | 'not-clear-lake'
  | 'protected-lake';

export interface Refusal {
  readonly code: RefusalCode;
  readonly move: Move;
}

function whyNotNow({ phase }: View, { type }: Move): RefusalCode | null {
  if (phase === 'won' || phase === 'lost') return 'game-over';
  if (phase === (type === 'end-year' ? 'buy' : type)) return null;
  if (phase === 'reveal') return 'reveal-first';
  if (type === 'reveal') return 'already-revealed';
  return type === 'dog' || type === 'ducks' ? 'no-such-choice' : 'choose-first';
}

/** Whether a measure suits its place, whatever it costs. */
export function whyNotBuilt(waters: Waters, measure: Measure, spot: Spot | undefined): RefusalCode | null {
  if (measure === 'prediction') return null;
  if (measure === 'legislation') {
    if (!waters.spots.some(({ kind }) => kind === 'farm')) return 'no-farm';
    return waters.farmLoad > LEGAL_FARM_LOAD ? null : 'farms-regulated';
  }
  if (!spot) return 'unknown-card';
  if (spot.kind === 'goal') return 'on-goal';
  if (measure === 'dredging') return spot.chips > 0 ? null : 'no-chips';
  if (measure === 'capping' && spot.kind !== 'lake') return 'lake-only';
  if (measure === 'awareness' && spot.kind !== 'lake' && spot.kind !== 'town') return 'town-or-lake-only';
  return spot[measure] ? 'already-built' : null;
}

function whyNotBought(view: View, { measure, card }: Purchase): RefusalCode | null {
  if (needsCard(measure) !== (card !== undefined)) return card === undefined ? 'needs-card' : 'takes-no-card';
  if (measure === 'prediction' && view.predicted) return 'already-predicted';
  if (measure === 'prediction' && yearOf(view) === view.numbers.years) return 'last-year';
  return (
    whyNotBuilt(view, measure, spotOf(view, card)) ??
    (view.numbers.costs[measure] > view.aquabucks ? 'too-dear' : null)
  );
}

function whyNotThere(view: View, move: Move): RefusalCode | null {
  if (move.type === 'buy') return whyNotBought(view, move);
  if (!('card' in move)) return null;
  const spot = spotOf(view, move.card);
  if (!spot) return 'unknown-card';
  if (spot.kind === 'goal') return 'on-goal';
  if (move.type === 'dog' || drawsDucks(spot)) return null;
  return isClearLake(spot) ? 'protected-lake' : 'not-clear-lake';
}

export function whyNot(view: View, move: Move): Refusal | null {
  const code = whyNotNow(view, move) ?? whyNotThere(view, move);
  return code && { code, move };
}

/** Every way to buy a measure, legal or not. */
export function purchasesOf({ spots }: Waters, measure: Measure): Purchase[] {
  return needsCard(measure)
    ? spots.map(({ id }) => ({ type: 'buy', measure, card: id }))
    : [{ type: 'buy', measure }];
}

export function legalMoves(view: View): Move[] {
  const { phase, spots } = view;
  const moves: Move[] =
    phase === 'dog' || phase === 'ducks'
      ? spots.map(({ id }) => ({ type: phase, card: id }))
      : [
          { type: 'reveal' },
          { type: 'end-year' },
          ...MEASURES.flatMap((measure) => purchasesOf(view, measure)),
        ];
  return moves.filter((move) => !whyNot(view, move));
}
