/** Tells whether two files hold the same game, and which is further on. */

import type { Action } from '../../rules/engine/moves.ts';
import { digest } from '../../../../kit/files/digest.ts';
import { canonicalJson, sameJson } from '../../../../kit/files/json.ts';
import type { Entry } from '../../../../kit/history/history.ts';
import type { Game, GameStep, Stamp } from '../../rules/record/game.ts';
import { dealOf } from './same-deal.ts';

type Kinship = 'same' | 'later' | 'earlier' | 'unrelated';

const TRANSCRIPT_PREFIX = 'transcript-';

/** A transcript has no id or time, so it is named after what it holds. */
export function stampOfTranscript(transcript: unknown): Stamp {
  return { id: TRANSCRIPT_PREFIX + digest(canonicalJson(transcript), '0123456789abcdef', 8), time: 0 };
}

export function hasOwnId({ id }: Game): boolean {
  return !id.startsWith(TRANSCRIPT_PREFIX);
}

function oneContinuesOther<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): boolean {
  return a.every((item, at) => b[at] === undefined || same(item, b[at]));
}

/** A note's words differ between a copy with names and one without. */
function sameEntry(a: Entry<Action>, b: Entry<Action>): boolean {
  return a.kind === b.kind && (a.kind === 'note' || sameJson(a, b));
}

/** Events hold the dice and cards, wherever those came from. */
function sameStep(a: GameStep, b: GameStep): boolean {
  return a.action.type === b.action.type && sameJson(a.events, b.events);
}

function byLead(lead: number): Kinship {
  if (lead === 0) return 'same';
  return lead > 0 ? 'later' : 'earlier';
}

/** One file opened at two tables keeps its id, so copies that went different ways are two games. */
export function kinshipById(game: Game, other: Game): Kinship {
  const entriesOf = ({ earlierEntries, history }: Game): Entry<Action>[] => [
    ...earlierEntries,
    ...history.entries,
  ];
  if (game.id !== other.id || dealOf(game) !== dealOf(other)) return 'unrelated';
  const [mine, theirs] = [entriesOf(game), entriesOf(other)];
  if (!oneContinuesOther(mine, theirs, sameEntry)) return 'unrelated';
  return byLead(mine.length - theirs.length || game.revision - other.revision);
}

/** At the same move a saved game counts as later than its transcript, since it also holds notes. */
function kinshipByMoves(game: Game, other: Game): Kinship {
  const [mine, theirs] = [game.history.steps, other.history.steps];
  const related =
    dealOf(game) === dealOf(other) &&
    oneContinuesOther(mine, theirs, sameStep) &&
    sameJson(game.opening.players, other.opening.players);
  return related ? byLead(mine.length - theirs.length || Number(hasOwnId(game))) : 'unrelated';
}

/** What `game` is to `other`. */
export function kinshipOf(game: Game, other: Game): Kinship {
  return hasOwnId(game) && hasOwnId(other) ? kinshipById(game, other) : kinshipByMoves(game, other);
}
