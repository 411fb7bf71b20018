import { message, type Message } from '../../../../kit/words/message.ts';
import { beginTurnStory, tellStory, type TurnStory } from '../../rules/narration/story.ts';
import type { Game } from '../../rules/record/game.ts';
import { interventionsOf, type Intervention } from '../../debrief/model/interventions.ts';
import { interventionText } from '../../debrief/model/wording.ts';

/** The story of a game with what its steps leave out: rewinds, overrides that were taken back, and notes. */
export function fullStory(game: Game, notes: 'shown' | 'hidden'): TurnStory[] {
  const { start } = game.history;
  const turns = new Map(tellStory(game.history, game).map((story) => [story.turn, story]));
  const wording = (done: Intervention): Message =>
    done.kind === 'note' && notes === 'hidden'
      ? message('console.note-hidden')
      : interventionText(done, game);

  for (const done of interventionsOf(game.history)) {
    if (done.kind === 'override' && done.fate === 'stands') continue;
    const turn = done.kind === 'rewind' ? done.toTurn : done.turn;
    const story = turns.get(turn) ?? beginTurnStory({ ...start, turnsPlayed: turn - 1 }, game);
    turns.set(turn, { ...story, lines: [...story.lines, wording(done)] });
  }
  return [...turns.values()].sort((a, b) => a.turn - b.turn);
}
