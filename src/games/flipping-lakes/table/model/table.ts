import type { Aim } from './outlook.ts';
import type { Happening } from '../../rules/engine/apply.ts';
import type { LaidCard } from '../../rules/edition/catchment.ts';
import type { LakesGame } from '../../rules/record/game.ts';
import type { Lesson } from '../../../../shell/lesson/model/lesson.ts';
import { message, type Message } from '../../../../kit/words/message.ts';
import { publicView, type View, yearOf } from '../../rules/engine/state.ts';
import { canUndo, present } from '../../../../kit/history/history.ts';
import { describeHappening } from '../../rules/narration/describe.ts';
import '../../words.ts';

/** All that the table and the projector are given. It holds no hidden card. */
export interface LakesTable {
  readonly view: View;
  readonly cards: readonly LaidCard[];
  readonly aim: Aim;
  /** What the last move made happen. */
  readonly news: readonly Happening[];
  readonly canUndo: boolean;
  readonly lesson?: Lesson;
}

export function tableOf({ history, opening, options }: LakesGame, aim: Aim): LakesTable {
  return {
    view: publicView(present(history)),
    cards: opening.cards,
    aim,
    news: history.steps.at(-1)?.events ?? [],
    canUndo: canUndo(history),
    lesson: options.lesson,
  };
}

export function headingOf(view: View): Message {
  return message('lakes.year', { year: yearOf(view), years: view.numbers.years });
}

export function newsOf({ news, cards }: LakesTable): Message[] {
  return news.map((happening) => describeHappening(happening, cards));
}
