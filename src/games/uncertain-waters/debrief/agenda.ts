/** The slides, in order, and the minutes that each version gives them. */

import type { Findings } from './model/findings.ts';
import { lastIndexWhere } from '../../../kit/numbers/lists.ts';
import type { Game } from '../rules/record/game.ts';
import { closestVote, countsOf } from '../teaching/classwork/model/class-record.ts';

export const VERSIONS = [10, 40] as const;
type Version = (typeof VERSIONS)[number];

type Part = 'feel' | 'happened' | 'learned' | 'our-town' | 'what-if' | 'next';

/** Each has its id, its part, and its minutes in the short and the long version. Null leaves it out. */
const SLIDES = [
  ['feel', 'feel', 1, 3],
  ['town', 'happened', 1, 2],
  ['replay', 'happened', null, 3],
  ['development', 'happened', null, 2],
  ['climate', 'happened', null, 2],
  ['record', 'happened', 0, 0],
  ['votes', 'happened', 0, 0],
  ['saved', 'learned', 2, 3],
  ['luck', 'learned', 1, 2],
  ['same-deal', 'learned', null, 2],
  ['turning', 'learned', null, 3],
  ['gifts', 'learned', null, 2],
  ['roles', 'learned', null, 1],
  ['zones', 'learned', null, 2],
  ['mix', 'learned', null, 2],
  ['our-town', 'our-town', 2, 4],
  ['what-if', 'what-if', 1, 3],
  ['next', 'next', 2, 4],
] as const satisfies readonly (readonly [string, Part, number | null, number])[];

export type SlideId = (typeof SLIDES)[number][0];

export const SLIDE_IDS: readonly SlideId[] = SLIDES.map(([id]) => id);

export interface AgendaItem {
  readonly id: SlideId;
  readonly part: Part;
  readonly minutes: number;
}

function applies(id: SlideId, { interventions, realDice, deal }: Findings, game?: Game): boolean {
  if (id === 'votes')
    return !!game && (countsOf(game, 'prediction').length > 0 || closestVote(game) !== undefined);
  if (id === 'record') return interventions.length > 0 || realDice;
  // The luck slide says why both comparisons are left out.
  return id !== 'same-deal' || deal !== null;
}

export function agendaOf(version: Version, findings: Findings, game?: Game): AgendaItem[] {
  return SLIDES.flatMap(([id, part, short, long]) => {
    const minutes = version === 10 ? short : long;
    return minutes !== null && applies(id, findings, game) ? [{ id, part, minutes }] : [];
  });
}

/** Where this slide is, or the last one before it if the agenda leaves it out. */
export function placeInAgenda(agenda: readonly AgendaItem[], slide: SlideId): number {
  return lastIndexWhere(agenda, ({ id }) => SLIDE_IDS.indexOf(id) <= SLIDE_IDS.indexOf(slide));
}
