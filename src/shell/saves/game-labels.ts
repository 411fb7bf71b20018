import { listOf, message, type Message, type Phrase } from '../../kit/words/message.ts';
import { frontOf, product } from '../fronts.ts';
import type { GameSummary } from './summary.ts';

/** The name that a game was given, else its town's, else its people's. */
export function gameTitle(summary: GameSummary): Phrase {
  const { name, town, people, game } = summary;
  return name || town || listOf(people) || frontOf(game).label(summary).untitled;
}

export function gameProgress(summary: GameSummary): Message {
  return frontOf(summary.game).label(summary).progress;
}

/** What tells a game from others with its title. Its id comes last, for two that are alike in all else. */
export function gameMarks(id: string, summary: GameSummary): Phrase[] {
  const { name, town, people } = summary;
  const { title, label } = frontOf(summary.game);
  const isFirst = title === product().fronts[0].title;
  const marks = [
    !isFirst && message(title),
    name && town,
    (name || town) && listOf(people),
    ...(label(summary).marks ?? []),
  ];
  return [...marks.flatMap((mark) => mark || []), `#${id.slice(-4)}`];
}
