import { lazy, type ComponentType } from 'react';
import { matchPath } from '../../kit/browser/address.ts';
import { HomeScreen } from './HomeScreen.tsx';

/** `id` is the value of the route's parameter, or empty where it has none. */
type Screen = ComponentType<{ id: string }>;

function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Screen>>,
  name: Name,
): Screen {
  return lazy<Screen>(async () => ({ default: (await load())[name] }));
}

/** These addresses are public: bookmarks and shared links depend on them. */
const ROUTES: Readonly<Record<string, Screen>> = {
  '/': HomeScreen,
  '/new': onDemand(() => import('../../games/uncertain-waters/setup/SetupScreen.tsx'), 'SetupScreen'),
  '/game/:id': onDemand(() => import('../../games/uncertain-waters/table/GameScreen.tsx'), 'GameScreen'),
  '/debrief/:id': onDemand(
    () => import('../../games/uncertain-waters/debrief/DebriefScreen.tsx'),
    'DebriefScreen',
  ),
  '/saved': onDemand(() => import('../saves/SavedGamesScreen.tsx'), 'SavedGamesScreen'),
  '/learn': onDemand(
    () => import('../../games/uncertain-waters/teaching/guided/LearnScreen.tsx'),
    'LearnScreen',
  ),
  '/rules': onDemand(
    () => import('../../games/uncertain-waters/teaching/rulebook/RulesScreen.tsx'),
    'RulesScreen',
  ),
  '/facilitate': onDemand(
    () => import('../../games/uncertain-waters/teaching/facilitate/FacilitateScreen.tsx'),
    'FacilitateScreen',
  ),
  '/lesson': onDemand(
    () => import('../../games/uncertain-waters/teaching/facilitate/LessonScreen.tsx'),
    'LessonScreen',
  ),
  '/projector': onDemand(() => import('../lesson/ProjectorScreen.tsx'), 'ProjectorScreen'),
  '/guide': onDemand(
    () => import('../../games/uncertain-waters/teaching/facilitate/GuideScreen.tsx'),
    'GuideScreen',
  ),
  '/backup': onDemand(() => import('../backup/BackupScreen.tsx'), 'BackupScreen'),
  '/about': onDemand(
    () => import('../../games/uncertain-waters/teaching/about/AboutScreen.tsx'),
    'AboutScreen',
  ),
  '/editions': onDemand(
    () => import('../../games/uncertain-waters/setup/editions/EditionsScreen.tsx'),
    'EditionsScreen',
  ),
  '/editions/:id': onDemand(
    () => import('../../games/uncertain-waters/setup/editions/EditionEditorScreen.tsx'),
    'EditionEditorScreen',
  ),
  '/scenario': onDemand(
    () => import('../../games/uncertain-waters/setup/scenario/OpenScenarioScreen.tsx'),
    'OpenScenarioScreen',
  ),
  '/scenario/:id': onDemand(
    () => import('../../games/uncertain-waters/setup/scenario/ScenarioScreen.tsx'),
    'ScenarioScreen',
  ),
  '/print/:id': onDemand(
    () => import('../../games/uncertain-waters/setup/print/PrintScreen.tsx'),
    'PrintScreen',
  ),
  '/towns': onDemand(() => import('../../games/uncertain-waters/setup/towns/TownsScreen.tsx'), 'TownsScreen'),
  '/towns/:id': onDemand(
    () => import('../../games/uncertain-waters/setup/towns/editor/TownEditorScreen.tsx'),
    'TownEditorScreen',
  ),
  '/workshops': onDemand(
    () => import('../../games/uncertain-waters/workshop/WorkshopsScreen.tsx'),
    'WorkshopsScreen',
  ),
  '/workshops/:id': onDemand(
    () => import('../../games/uncertain-waters/workshop/WorkshopScreen.tsx'),
    'WorkshopScreen',
  ),
};

export function resolveRoute(path: string): { Screen: Screen; id: string } | null {
  for (const [pattern, Screen] of Object.entries(ROUTES)) {
    const values = matchPath(pattern, path);
    if (values) return { Screen, id: values[0] ?? '' };
  }
  return null;
}
