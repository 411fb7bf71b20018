import { lazy, type ComponentType } from 'react';
import { matchPath } from '../../platform/address.ts';
import { HomeScreen } from '../home/HomeScreen.tsx';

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
  '/new': onDemand(() => import('../setup/SetupScreen.tsx'), 'SetupScreen'),
  '/game/:id': onDemand(() => import('../table/GameScreen.tsx'), 'GameScreen'),
  '/debrief/:id': onDemand(() => import('../debrief/DebriefScreen.tsx'), 'DebriefScreen'),
  '/saved': onDemand(() => import('../saves/SavedGamesScreen.tsx'), 'SavedGamesScreen'),
  '/learn': onDemand(() => import('../guided/LearnScreen.tsx'), 'LearnScreen'),
  '/rules': onDemand(() => import('../learn/RulesScreen.tsx'), 'RulesScreen'),
  '/facilitate': onDemand(() => import('../facilitate/FacilitateScreen.tsx'), 'FacilitateScreen'),
  '/lesson': onDemand(() => import('../facilitate/LessonScreen.tsx'), 'LessonScreen'),
  '/projector': onDemand(() => import('../projector/ProjectorScreen.tsx'), 'ProjectorScreen'),
  '/guide': onDemand(() => import('../facilitate/GuideScreen.tsx'), 'GuideScreen'),
  '/backup': onDemand(() => import('../backup/BackupScreen.tsx'), 'BackupScreen'),
  '/about': onDemand(() => import('../about/AboutScreen.tsx'), 'AboutScreen'),
  '/editions': onDemand(() => import('../editions/EditionsScreen.tsx'), 'EditionsScreen'),
  '/editions/:id': onDemand(() => import('../editions/EditionEditorScreen.tsx'), 'EditionEditorScreen'),
  '/scenario': onDemand(() => import('../scenario/OpenScenarioScreen.tsx'), 'OpenScenarioScreen'),
  '/scenario/:id': onDemand(() => import('../scenario/ScenarioScreen.tsx'), 'ScenarioScreen'),
  '/print/:id': onDemand(() => import('../print/PrintScreen.tsx'), 'PrintScreen'),
  '/towns': onDemand(() => import('../towns/TownsScreen.tsx'), 'TownsScreen'),
  '/towns/:id': onDemand(() => import('../towns/editor/TownEditorScreen.tsx'), 'TownEditorScreen'),
  '/workshops': onDemand(() => import('../workshops/WorkshopsScreen.tsx'), 'WorkshopsScreen'),
  '/workshops/:id': onDemand(() => import('../workshops/WorkshopScreen.tsx'), 'WorkshopScreen'),
};

export function resolveRoute(path: string): { Screen: Screen; id: string } | null {
  for (const [pattern, Screen] of Object.entries(ROUTES)) {
    const values = matchPath(pattern, path);
    if (values) return { Screen, id: values[0] ?? '' };
  }
  return null;
}
