import { readFileSync } from 'node:fs';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ProjectorScreen } from '../../../src/shell/lesson/ProjectorScreen.tsx';

test('the projector shows a frame', async () => {
  render(<ProjectorScreen />);
  const laptop = new BroadcastChannel('uncertain-waters/second-window/2');
  laptop.postMessage(JSON.parse(readFileSync('tests/fixtures/formats/projector-v1.json', 'utf8')));
  expect(
    await screen.findByText('14', { selector: '.tally strong' }, { timeout: 10_000 }),
  ).toBeInTheDocument();
  expect(document.body).toHaveTextContent('Team 1');
  laptop.close();
});
