import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { CHALLENGE_IDS } from '../../../../../src/games/uncertain-waters/rules/record/challenge-ids.ts';
import { STAMP, withMoves } from '../../../../support/games.ts';
import { challengeGame } from '../../../../../src/games/uncertain-waters/challenges/model/ladder.ts';
import { inEnglish } from '../../../../../src/kit/words/translator.ts';
import {
  lossHeadline,
  rescueHeadline,
} from '../../../../../src/games/uncertain-waters/table/model/headlines.ts';
import { philippines } from '../../../../../src/games/uncertain-waters/rules/edition/philippines.ts';
import { rescuesFrom } from '../../../../../src/games/uncertain-waters/table/model/rescue.ts';
import { worksOf } from '../../../../../src/games/uncertain-waters/table/model/works.ts';

const WINS = JSON.parse(readFileSync('tests/fixtures/challenge-wins.json', 'utf8'));
const games = CHALLENGE_IDS.map((id) => withMoves(challengeGame(id, STAMP, inEnglish), ...WINS[id]));
const market = (tokens) => ({ id: 'market', type: 'market', tokens });
const view = { edition: philippines, players: [{ role: 'drr-officer', space: 3 }], locations: {} };
const bought = (strategy, before, after) => [
  { type: 'card-drawn', role: 'farmer' },
  { type: 'strategy-bought', strategy, space: 3, doubled: false },
  { type: 'tokens-changed', space: 3, location: market(before), after, cause: 'strategy' },
];
const flood = (before, damage, spared = null) => ({
  type: 'flood-struck',
  zones: [3],
  damage,
  hits: [
    { space: 3, location: market(before), after: spared ? before : Math.max(0, before - damage), spared },
  ],
});
function credit(...events) {
  const headline = rescueHeadline(rescuesFrom(events.at(-1), view, events), { farmer: { name: 'Ana' } });
  return headline && inEnglish.say(headline);
}

test('a purchase is credited only where the place would have fallen without it', () => {
  expect(credit(...bought('drainage', 2, 5), flood(5, 2))).toBe(
    'Market stands because Ana (Farmer) chose Drainage.',
  );
  expect(credit(...bought('drainage', 3, 6), flood(6, 2))).toBeNull();
  expect(credit(...bought('volunteering', 1, 2), flood(2, 2))).toBeNull();
});

test('a purchase that stopped at 8 counts in full when an earlier one is imagined away', () => {
  expect(
    credit(...bought('drainage', 3, 6), ...bought('seawall', 6, 8), flood(8, 4, 'resilient')),
  ).toBeNull();
});

test('the shield is credited only against a flood that would have destroyed the place', () => {
  expect(credit(flood(2, 2, 'shield'))).toMatch(/because .*DRR Officer was there/);
  expect(credit(flood(3, 2, 'shield'))).toBeNull();
});

test('in whole games every place that is credited still stands', () => {
  const rescues = games.flatMap(({ history: { steps } }) =>
    steps.flatMap(({ state, events }, at) => {
      const struck = events.find(({ type }) => type === 'flood-struck');
      const soFar = steps.slice(0, at + 1).flatMap((step) => step.events);
      return struck
        ? rescuesFrom(struck, state, soFar).map(({ space }) => state.locations[space].tokens)
        : [];
    }),
  );
  expect(rescues.length).toBeGreaterThan(20);
  expect(Math.min(...rescues)).toBeGreaterThan(0);
});

test('the headline names up to three lost places, and counts more', () => {
  const losing = (count) =>
    inEnglish.say(lossHeadline({ damage: 2, hits: Array(count).fill({ location: market(1), after: 0 }) }));
  expect(losing(1)).toBe('The flood took Market.');
  expect(losing(5)).toBe('The flood took Market, Market and 3 other places.');
});

test('what was bought moves with its place', () => {
  expect(worksOf([...bought('seawall', 1, 7), { type: 'was-swapped', from: 3, to: 9 }])).toEqual({
    9: ['seawall'],
  });
});
