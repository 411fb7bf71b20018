import * as v from 'valibot';
import { wholeNumber, type Schema } from '../../../../kit/files/schema.ts';

export const TEACHING_SCENARIOS = ['early-typhoon', 'slow-warming', 'save-the-school'] as const;
export type TeachingScenario = (typeof TEACHING_SCENARIOS)[number];

/** How a game is timed for a class. */
export interface Lesson {
  /** The time for play, counted from the first draw. */
  readonly minutes: number;
  readonly discussionSeconds: number;
  readonly scenario?: TeachingScenario;
}

/** Leaves 20 minutes of a 50-minute lesson for the opening and the debrief. */
export const DEFAULT_LESSON: Lesson = { minutes: 30, discussionSeconds: 45 };

export const lessonSchema: Schema<Lesson> = v.object({
  minutes: wholeNumber(1, 600),
  discussionSeconds: wholeNumber(1, 3600),
  scenario: v.optional(v.picklist(TEACHING_SCENARIOS)),
});
