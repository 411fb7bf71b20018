import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/analysis/debrief/findings.ts';
import { writePreference } from '../../../src/platform/preferences.ts';
import { agendaOf, positionOf, VERSIONS } from '../../../src/ui/debrief/agenda.ts';
import { Debrief } from '../../../src/ui/debrief/Debrief.tsx';
import { randomGame } from '../../support/games.ts';

const game = randomGame();

function openAt(bookmark) {
  writePreference('sessionStorage', `debrief/${game.id}`, bookmark);
  render(<Debrief game={game} />);
}

test.each(VERSIONS)(
  'the %i-minute version takes that long, and asks all six questions in order',
  (version) => {
    const agenda = agendaOf(version, findingsOf(game));
    expect(agenda.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(version);
    expect([...new Set(agenda.map(({ part }) => part))]).toEqual([
      'feel',
      'happened',
      'learned',
      'our-town',
      'what-if',
      'next',
    ]);
  },
);

test('a slide that the short version lacks gives way to the one before it', () => {
  const agenda = agendaOf(10, findingsOf(game));
  expect(agenda[positionOf(agenda, 'gifts')].id).toBe('luck');
});

test('a damaged bookmark opens the first slide', () => {
  openAt({ version: 3, slide: 'none' });
  expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent('How did it feel?');
});

test('the other deals can be cancelled and started again', async () => {
  openAt({ version: 10, slide: 'luck' });
  fireEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(screen.queryByRole('progressbar')).toBeNull();
  fireEvent.click(screen.getByRole('button', { name: 'Work it out' }));
  expect(await screen.findByText(/Of 1,000 other deals/, {}, { timeout: 30_000 })).toBeVisible();
});
