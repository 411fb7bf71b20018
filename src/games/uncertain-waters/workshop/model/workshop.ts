import type { Scenario } from '../../rules/edition/scenario.ts';
import type { Condition } from '../../rules/engine/locations.ts';
import { message, type Phrase } from '../../../../kit/words/message.ts';
import type { Game } from '../../rules/record/game.ts';
import { NO_ATTENDANCE, type Attendance } from '../../../../shell/workshop/model/attendance.ts';
import { FIRST_QUESTIONS, type Question } from '../../../../shell/workshop/model/questions.ts';

export const MAX_RESULTS = 100;
export const MAX_TABLES = MAX_RESULTS;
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

/** No two results share a slot. */
export interface Slot {
  /** From 1. */
  readonly table: number;
  /** 1 for the table's first game, 2 for its second. */
  readonly sitting: number;
}

/** What a table that played on paper can say of its game. */
export interface FinalCounts extends Readonly<Record<Condition, number>> {
  readonly development: number | null;
}

export interface GameResult extends Slot {
  readonly id: string;
  readonly game: Game;
  /** Neither the file nor a person has named its table. */
  readonly tableGuessed?: boolean;
  /** The table or the facilitator has said which of its games this is, so no clock can move it. */
  readonly sittingNamed?: boolean;
  /** The notes that may leave the device without names, by their index in the game. */
  readonly tickedNotes?: readonly number[];
}

/** A stored game that does not open. It is kept as it was found, out of every count. */
export interface UnreadResult extends Slot {
  readonly id: string;
  readonly game: unknown;
}

export interface SummaryResult extends Slot {
  readonly id: string;
  readonly summary: FinalCounts;
}

export type Result = GameResult | SummaryResult;

export interface Workshop {
  readonly id: string;
  /** Rises with every save. */
  readonly revision: number;
  readonly title: string;
  /** YYYY-MM-DD, or empty. */
  readonly date: string;
  readonly place: string;
  /** Null where the games were gathered without one. */
  readonly scenario: Scenario | null;
  /** Each table's name, which may be empty. */
  readonly tables: readonly string[];
  readonly results: readonly Result[];
  readonly setAside?: readonly UnreadResult[];
  /** Marks of the results and actions that were deleted, so that an older copy does not bring them back. */
  readonly deleted?: readonly string[];
  readonly attendance: Attendance;
  readonly questions: readonly Question[];
  readonly actions: readonly PlannedAction[];
  readonly notes: string;
}

export function newWorkshop(id: string, details: Partial<Workshop> = {}): Workshop {
  return {
    id,
    revision: 1,
    title: '',
    date: '',
    place: '',
    scenario: null,
    tables: [],
    results: [],
    attendance: NO_ATTENDANCE,
    questions: FIRST_QUESTIONS,
    actions: [],
    notes: '',
    ...details,
  };
}

export function hasGame(result: Result): result is GameResult {
  return 'game' in result;
}

/** A row that was added to the plan and left blank is no action. */
export function isWritten({ action, place, owner, date, funding }: PlannedAction): boolean {
  return [action, place, owner, date, funding].some((text) => text.trim() !== '');
}

export function tableName({ tables }: Pick<Workshop, 'tables'>, table: number): Phrase {
  return tables[table - 1]?.trim() || message('workshop.table', { table });
}

export function isWhatIf(result: Result): boolean {
  return hasGame(result) && result.game.options.whatIf !== undefined;
}

export function isGuess(result: Result): boolean {
  return hasGame(result) && result.tableGuessed === true;
}

/** Only a game that a known table really played is its first or second. */
export function hasSitting(result: Result): boolean {
  return !isWhatIf(result) && !isGuess(result);
}

/** "Table 2", or "Table 2, game 1" once any table has played again. */
export function slotName(workshop: Workshop, result: Result): Phrase {
  const { table, sitting } = result;
  const name = isGuess(result)
    ? message('workshop.table-guessed', { table: tableName(workshop, table) })
    : tableName(workshop, table);
  if (isWhatIf(result)) return message('workshop.table-what-if', { table: name });
  const playedAgain = workshop.results.some((other) => other.sitting > 1 && hasSitting(other));
  return playedAgain && hasSitting(result) ? message('workshop.table-game', { table: name, sitting }) : name;
}

/** Only tables after the last one with a result can be taken away. */
export function fewestTables({ results }: Workshop): number {
  return Math.max(0, ...results.map(({ table }) => table));
}

export function withTableCount(workshop: Workshop, count: number): Workshop {
  const length = Math.max(count, fewestTables(workshop));
  return { ...workshop, tables: Array.from({ length }, (_, at) => workshop.tables[at] ?? '') };
}

/** The list with one item changed. */
export function amended<Item extends { readonly id: unknown }>(
  items: readonly Item[],
  id: Item['id'],
  change: (item: Item) => Partial<Item>,
): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}
