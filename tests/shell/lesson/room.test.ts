// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_LESSON } from '../../../src/shell/lesson/model/lesson.ts';
import { FRESH_TIMER } from '../../../src/shell/lesson/model/timer.ts';
import { newGame, playOn } from '../../support/games.ts';
import { mutationsOf } from '../../support/mutations.ts';
import { countOf, newPoll, withAnswer } from '../../../src/shell/lesson/model/poll.ts';
import { positionOf } from '../../../src/shell/saves/model/played.ts';

const game = newGame({ options: { lesson: DEFAULT_LESSON } });
const timer = { used: 5000, runningSince: 1 };

async function afterReload() {
  vi.resetModules();
  const store = await import('../../../src/shell/lesson/room.ts');
  function roomOf(shown) {
    const { result, unmount } = renderHook(() => store.useRoom(shown));
    unmount();
    return result.current;
  }
  return { ...store, roomOf };
}

const vote = () =>
  newPoll('vote', positionOf(game), 1, {
    kind: 'vote',
    question: '',
    options: [{ label: 'Dam' }, { label: 'Drain' }],
  });

beforeEach(() => localStorage.clear());

test('the timer, pace and open vote outlive a reload, and the next game gets none of them', async () => {
  const room = {
    timer,
    marks: [7],
    poll: withAnswer(vote(), 'phone', 1),
  };
  (await afterReload()).changeRoom(game, room);
  const { roomOf } = await afterReload();
  expect(roomOf(game)).toMatchObject(room);
  expect(roomOf({ ...game, id: 'next-class' })).toMatchObject({ timer: FRESH_TIMER, marks: [], poll: null });
});

test('the frozen version 1 room opens', async () => {
  const frozen = readFileSync('tests/fixtures/formats/room-v1.json', 'utf8');
  localStorage.setItem('uncertain-waters/room', frozen);
  const { timer: kept, marks, tally } = JSON.parse(frozen);
  const room = (await afterReload()).roomOf(game);
  expect(room).toMatchObject({ timer: kept, marks });
  expect(countOf(room.poll).options.map(({ label, count }) => ({ label, hands: count }))).toEqual(tally);
});

test('a damaged record gives a fresh room', async () => {
  localStorage.setItem(
    'uncertain-waters/room',
    JSON.stringify({ gameId: game.id, timer: 'soon', marks: {} }),
  );
  expect((await afterReload()).roomOf(game).timer).toEqual(FRESH_TIMER);
});

test('the timer runs on through the first draw, and refills when the turn ends', async () => {
  const { changeRoom, keepPace, roomOf } = await afterReload();
  changeRoom(game, { timer });
  keepPace(playOn(game, { until: ({ drawn }) => drawn.length === 1 }), 0, 10);
  expect(roomOf(game)).toMatchObject({ timer, marks: [10] });
  keepPace(playOn(game, { until: ({ turnsPlayed }) => turnsPlayed === 1 }), 1, 20);
  expect(roomOf(game)).toMatchObject({ timer: FRESH_TIMER, marks: [10, 20] });
});

test('hands and phones add into one count, in which a phone counts once and its choice is not kept', () => {
  const poll = { ...withAnswer(withAnswer(withAnswer(vote(), 'b', 1), 'a', 0), 'b', 0), hands: [0, 9] };
  expect(countOf(poll).options.map(({ count }) => count)).toEqual([1, 10]);
  expect(poll).toEqual({ ...withAnswer(withAnswer(vote(), 'a', 1), 'b', 0), hands: [0, 9] });
});

test('however the record is damaged, the room can be used', async () => {
  const frozen = readFileSync('tests/fixtures/formats/room-v1.json', 'utf8');
  for (const damaged of fc.sample(mutationsOf(frozen), { seed: 1, numRuns: 40 })) {
    localStorage.setItem('uncertain-waters/room', damaged);
    const { timer: kept, marks, poll } = (await afterReload()).roomOf(game);
    const numbers = [kept.used, kept.runningSince ?? 0, ...marks, ...(poll?.hands ?? [])];
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  }
});
