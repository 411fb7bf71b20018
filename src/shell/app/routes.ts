import { onDemand } from '../../kit/controls/on-demand.tsx';
import { matchPath } from '../../kit/browser/address.ts';
import { product, type Screen } from '../fronts.ts';
import { HomeScreen } from './HomeScreen.tsx';

const JoinScreen = onDemand(() => import('../room/JoinScreen.tsx'), 'JoinScreen');

/** These addresses, and each game's own, are public: bookmarks and shared links depend on them. */
export const SHELL_ROUTES: Readonly<Record<string, Screen>> = {
  '/': HomeScreen,
  '/game/:id': onDemand(() => import('../saves/GameScreen.tsx'), 'GameScreen'),
  '/games': onDemand(() => import('./MoreGamesScreen.tsx'), 'MoreGamesScreen'),
  '/saved': onDemand(() => import('../saves/SavedGamesScreen.tsx'), 'SavedGamesScreen'),
  '/backup': onDemand(() => import('../backup/BackupScreen.tsx'), 'BackupScreen'),
  '/projector': onDemand(() => import('../lesson/ProjectorScreen.tsx'), 'ProjectorScreen'),
  '/join': JoinScreen,
  '/join/:id': JoinScreen,
};

export function resolveRoute(path: string): { Screen: Screen; id: string } | null {
  const tables = [SHELL_ROUTES, ...product().fronts.map(({ routes }) => routes)];
  for (const [pattern, Screen] of tables.flatMap((routes) => Object.entries(routes))) {
    const values = matchPath(pattern, path);
    if (values) return { Screen, id: values[0] ?? '' };
  }
  return null;
}
