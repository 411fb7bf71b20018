import type { BasinMove } from '../rules/moves.ts';
import type { BasinState, Offer } from '../rules/state.ts';
import { COUNTIES, type CountyId, MAX_ROUNDS } from '../rules/edition.ts';
import { countyView } from '../rules/view.ts';
import { nextHaggle, withdrawalOf } from './haggling.ts';
import { planOf } from './planning.ts';
import { startBasin } from '../rules/round.ts';
import { apply } from '../rules/apply.ts';

/** Plays the computer counties' seats, handing each only its own view. */

/** A position, and the moves that led to it. */
export class Run {
  state: BasinState;
  readonly moves: BasinMove[] = [];

  constructor(state: BasinState) {
    this.state = state;
  }

  play(...moves: readonly BasinMove[]): void {
    for (const move of moves) {
      const result = apply(this.state, move);
      if (!result.ok)
        throw new Error(`A computer county’s ${move.type} was refused: ${result.refusal.reason}`);
      this.state = result.state;
      this.moves.push(move);
    }
  }

  takeRelief(counties: readonly CountyId[]): void {
    for (const county of counties)
      if (countyView(this.state, county).own.relief !== null) this.play({ type: 'relief', county });
  }
}

function haggle(run: Run, seats: readonly CountyId[], notYet: readonly CountyId[] = []): void {
  for (let before = -1; before < run.moves.length;) {
    before = run.moves.length;
    for (const county of seats) {
      const move = nextHaggle(countyView(run.state, county), notYet);
      if (move) run.play(move);
    }
  }
}

/** They stop waiting for people's answers, and get what they can from each other. */
function finishTrading(run: Run, seats: readonly CountyId[]): void {
  const unanswered = (): Offer[] => run.state.offers.filter(({ by }) => seats.includes(by));
  while (unanswered().length > 0) {
    run.play(...unanswered().map(withdrawalOf));
    haggle(run, seats);
  }
  run.takeRelief(seats);
}

/** All that they have to do for now. `closing` says that the gamemaster is about to close the step. */
export function computerMoves(state: BasinState, seats: readonly CountyId[], closing = false): BasinMove[] {
  if (state.step === 'over') return [];
  const run = new Run(state);
  for (const county of seats.filter((id) => !state.counties[id].ready)) {
    if (state.step === 'plan') run.play(...planOf(countyView(run.state, county)));
    run.play({ type: 'ready', county, ready: true });
  }
  if (state.step === 'trade') {
    // Among themselves they would sell out in an instant, so people get the first chance.
    const peopleAreDone = closing || COUNTIES.every((id) => run.state.counties[id].ready);
    haggle(run, seats, peopleAreDone ? [] : seats);
    if (closing) finishTrading(run, seats);
  }
  return run.moves;
}

export function closingOf({ step }: Pick<BasinState, 'step'>): BasinMove {
  return { type: step === 'trade' ? 'close-trade' : 'close-round' };
}

/** A whole game by five computer counties. */
export function playComputers(rounds = MAX_ROUNDS): { state: BasinState; moves: readonly BasinMove[] } {
  const run = new Run(startBasin(rounds));
  while (run.state.step !== 'over')
    run.play(...computerMoves(run.state, COUNTIES, true), closingOf(run.state));
  return run;
}
