import { message } from '../../kit/words/message.ts';
import type { Listing } from '../../shell/game.ts';
import './words.ts';

export const listing: Listing = {
  id: 'weshareit',
  title: 'basin.title',
  formats: ['weshareit-game', 'weshareit-transcript'],
  rules: async () => (await import('./rules/index.ts')).rules,
  label: ({ outcome, turnsPlayed, turnCount, counts }) => ({
    untitled: message('basin.title'),
    progress: outcome
      ? message('basin.total', counts)
      : message('basin.round-of', { round: turnsPlayed + 1, rounds: turnCount }),
  }),
};
