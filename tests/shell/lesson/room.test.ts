// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_LESSON } from '../../../src/shell/lesson/model/lesson.ts';
import { FRESH_TIMER } from '../../../src/shell/lesson/model/timer.ts';
import { newGame, playOn } from '../../support/games.ts';
import { mutationsOf } from '../../support/mutations.ts';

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

beforeEach(() => localStorage.clear());

test('the timer, pace and tally outlive a reload, and the next game gets none of them', async () => {
  const room = {
    timer,
    marks: [7],
    tally: [
      { label: 'Dam', hands: 3 },
      { label: '', hands: 0 },
    ],
  };
  (await afterReload()).changeRoom(game, room);
  const { roomOf } = await afterReload();
  expect(roomOf(game)).toMatchObject(room);
  expect(roomOf({ ...game, id: 'next-class' })).toMatchObject({ timer: FRESH_TIMER, marks: [], tally: null });
});

test('the frozen version 1 room opens', async () => {
  const frozen = readFileSync('tests/fixtures/formats/room-v1.json', 'utf8');
  localStorage.setItem('uncertain-waters/room', frozen);
  const { format: _format, version: _version, ...room } = JSON.parse(frozen);
  expect((await afterReload()).roomOf(game)).toMatchObject(room);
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

test('a show of hands lasts until the next move', async () => {
  const tally = [
    { label: 'Dam', hands: 3 },
    { label: 'Drain', hands: 9 },
  ];
  (await afterReload()).changeTally(game, tally);
  const { finishStaleTally, roomOf } = await afterReload();
  finishStaleTally(game);
  expect(roomOf(game).tally).toEqual(tally);
  finishStaleTally(playOn(game, { until: ({ drawn }) => drawn.length === 1 }));
  expect(roomOf(game).tally).toBeNull();
});

test('however the record is damaged, the room can be used', async () => {
  const frozen = readFileSync('tests/fixtures/formats/room-v1.json', 'utf8');
  for (const damaged of fc.sample(mutationsOf(frozen), { seed: 1, numRuns: 40 })) {
    localStorage.setItem('uncertain-waters/room', damaged);
    const { timer: kept, marks, tally } = (await afterReload()).roomOf(game);
    const numbers = [kept.used, kept.runningSince ?? 0, ...marks, ...(tally ?? []).map(({ hands }) => hands)];
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  }
});
