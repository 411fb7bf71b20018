import type { Simulation } from '../../analysis/simulation/simulate.ts';
import {
  DIFFICULTIES,
  floodCount,
  MAX_FLOODS,
  MIN_FLOODS,
  PRESETS,
  type Difficulty,
} from '../../edition/difficulty.ts';
import { philippines } from '../../edition/philippines.ts';
import { MAX_ROLES, MIN_ROLES, ROLE_COUNTS } from '../../edition/printed.ts';
import { dealDeck } from '../../engine/setup.ts';
import { Problem, reasonOf } from '../../files/problem.ts';
import { COMPUTER_PLAYERS } from '../../record/game.ts';
import { UsageError, type Arguments } from '../command.ts';
import { fileProblem } from '../disk.ts';

/** The command may be given two files, so a problem says which one it is about. */
export function aboutFile<T>(file: string, open: (path: string) => Promise<T>): Promise<T> {
  return open(file).catch((error: unknown) => {
    throw new Problem('simulate.about-file', { file, problem: reasonOf(fileProblem(error)) });
  });
}

function difficultyOf(given: string | undefined): Difficulty | undefined {
  if (given === undefined) return undefined;
  const preset = PRESETS.find((name) => name === given);
  if (preset) return DIFFICULTIES[preset];
  const [light = 0, moderate = 0, dark = 0] = /^\d,\d,\d$/.test(given) ? given.split(',').map(Number) : [];
  const floods = floodCount({ light, moderate, dark });
  if (floods >= MIN_FLOODS && floods <= MAX_FLOODS) return { light, moderate, dark };
  throw new UsageError(
    `--difficulty must be one of ${PRESETS.join(', ')}, or ${MIN_FLOODS} to ${MAX_FLOODS} floods as ` +
      `LIGHT,MODERATE,DARK such as 1,2,1, but is "${given}".`,
  );
}

export async function simulationOf(args: Arguments): Promise<Simulation> {
  const players = args.wholeNumber('players', MIN_ROLES, MAX_ROLES);
  const simulation = {
    edition: philippines,
    town: null,
    roles: ROLE_COUNTS.find((count) => count === players) ?? MIN_ROLES,
    difficulty: difficultyOf(args.text('difficulty')) ?? DIFFICULTIES.standard,
    player: args.choice('bot', COMPUTER_PLAYERS) ?? 'team',
    seed: args.text('seed') ?? '1',
  } as const;
  // An edition with too few floods of a shade is refused here, before any thread starts or file is written.
  dealDeck(simulation.edition, simulation);
  return simulation;
}
