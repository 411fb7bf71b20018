/** What a workshop records of its people and their plan, whatever game they played. */

import type { Attendance } from './attendance.ts';
import type { Question } from './questions.ts';

export const MAX_ACTIONS = 200;
export const MAX_DELETED = 1000;
export const MAX_LINE_LENGTH = 300;
export const MAX_NOTES_LENGTH = 20_000;

/** The four areas under which Philippine disaster-risk plans are filed. */
export const PILLARS = ['prevention', 'preparedness', 'response', 'recovery'] as const;
export type Pillar = (typeof PILLARS)[number];

export interface PlannedAction {
  readonly id: string;
  readonly action: string;
  readonly place: string;
  readonly owner: string;
  /** YYYY-MM-DD, or empty. */
  readonly date: string;
  readonly funding: string;
  readonly pillar: Pillar;
}

export interface Gathering {
  readonly attendance: Attendance;
  readonly questions: readonly Question[];
  readonly actions: readonly PlannedAction[];
  readonly notes: string;
  /** Marks of the results and actions that were deleted, so that an older copy does not bring them back. */
  readonly deleted?: readonly string[];
}

export function withDeleted<Held extends Gathering>(held: Held, mark: string): Held {
  return { ...held, deleted: [...(held.deleted ?? []), mark].slice(-MAX_DELETED) };
}

/** A row that was added to the plan and left blank is no action. */
export function isWritten({ action, place, owner, date, funding }: PlannedAction): boolean {
  return [action, place, owner, date, funding].some((text) => text.trim() !== '');
}

/** The list with one item changed. */
export function amended<Item extends { readonly id: unknown }>(
  items: readonly Item[],
  id: Item['id'],
  change: (item: Item) => Partial<Item>,
): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}
