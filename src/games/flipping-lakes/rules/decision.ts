/** What a class votes on: a few legal options, short enough for a phone or a show of hands. */

import { sum } from '../../../kit/numbers/numbers.ts';
import { message, type Message } from '../../../kit/words/message.ts';
import type { Decision } from '../../../shell/game.ts';
import { MEASURES } from './edition/numbers.ts';
import { forecast, watersAfter } from './engine/forecast.ts';
import { legalMoves } from './engine/legality.ts';
import { eventNow, isClearLake, yearOf, type Move, type View } from './engine/state.ts';
import { runYear } from './engine/year.ts';
import { bucks, eventName, nameAmong, outcomeLine, purchaseName } from './narration/describe.ts';
import '../words.ts';
import './narration/words.ts';

export const MANAGER = 'manager';
const MAX_OPTIONS = 8;
const YEARS_AHEAD = 6;

/** A rough harm over this year and some ordinary ones after it. An early spill outweighs all else. */
function harmAfter(view: View, move: Move): number {
  const waters = watersAfter(view, move);
  let harm = 0;
  for (let ahead = 0; ahead < Math.min(YEARS_AHEAD, view.numbers.years - view.yearsPlayed); ahead++) {
    const spilled = runYear(waters, ahead === 0 ? eventNow(view) : 'usual');
    if (spilled > 0) harm += (1000 + spilled) * (ahead === 0 ? 1000 : 1);
    harm += sum(waters.spots.map(({ chips, turbid }) => chips + (turbid ? 20 : 0)));
  }
  return harm;
}

function leastHarmful(view: View, moves: readonly Move[]): Move[] {
  const rated = moves.map((move) => ({ move, harm: harmAfter(view, move) }));
  return rated.sort((a, b) => a.harm - b.harm).map(({ move }) => move);
}

/** Each measure at its best place, and then, while there is room, at its next best. */
function shortlist(view: View, legal: readonly Move[]): Move[] {
  const ranked = leastHarmful(
    view,
    legal.filter(({ type }) => type === 'buy'),
  );
  const places = MEASURES.map((measure) =>
    ranked.filter((move) => move.type === 'buy' && move.measure === measure),
  );
  const rounds = [0, 1, 2].flatMap((nth) =>
    ranked.filter((move) => places.some((moves) => moves[nth] === move)),
  );
  return rounds.slice(0, MAX_OPTIONS - 1);
}

function labelOf(view: View, move: Move): Message {
  if (move.type === 'buy') return purchaseName(view.spots, move, view.numbers.costs[move.measure]);
  if ('card' in move) return nameAmong(view.spots, move.card);
  return message(forecast(view, eventNow(view)).spilled > 0 ? 'lakes.end-and-lose' : 'lakes.end-year');
}

export function decisionOf(view: View): Decision<Move> | null {
  const { phase } = view;
  if (phase !== 'buy' && phase !== 'dog' && phase !== 'ducks') return null;
  const legal = legalMoves(view);
  const kept = phase === 'buy' ? shortlist(view, legal) : leastHarmful(view, legal).slice(0, MAX_OPTIONS);
  // In the rules' order, so that the list gives no advice.
  const moves = legal.filter((move) => kept.includes(move));
  if (phase === 'buy') moves.push({ type: 'end-year' });
  return {
    seat: MANAGER,
    question: message(`lakes.ask.${phase}`),
    options: moves.map((move) => ({ label: labelOf(view, move), moves: [move] })),
  };
}

export function glanceAt(view: View): Message[] {
  const lakes = view.spots.filter(({ kind }) => kind === 'lake');
  const event = view.phase === 'reveal' ? view.predicted : eventNow(view);
  return [
    message('lakes.year', { year: yearOf(view), years: view.numbers.years }),
    outcomeLine(view) ?? (event && eventName(event)),
    bucks(view.aquabucks),
    message('lakes.clear-count', { clear: lakes.filter(isClearLake).length, lakes: lakes.length }),
  ].filter((line) => line !== null);
}
