import { listOf, message, type Message, type Phrase } from '../../kit/words/message.ts';
import type { GameSummary } from './summary.ts';

/** The name that a game was given, else its town's, else its people's. */
export function gameTitle({ name, town, people, roles }: GameSummary): Phrase {
  return name || town || listOf(people) || message('saves.untitled', { roles });
}

export function gameProgress({ outcome, turnsPlayed, turnCount }: GameSummary): Message {
  return outcome
    ? message('saves.finished', { band: message(`band.${outcome}`), title: message(`ending.${outcome}`) })
    : message('saves.progress', { turn: turnsPlayed + 1, turns: turnCount });
}

/** What tells a game from others with its title. Its id comes last, for two that are alike in all else. */
export function gameMarks(id: string, { name, town, people, whatIf, counts }: GameSummary): Phrase[] {
  return [
    whatIf && message('what-if.tag'),
    name && town,
    (name || town) && listOf(people),
    counts && message('report.counts', counts),
    `#${id.slice(-4)}`,
  ].flatMap((mark) => mark || []);
}
