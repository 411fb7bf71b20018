/** Games whose cards and dice are written down, so that each makes one point. */

import type { CardId, RoleId, SpaceId } from '../edition/edition.ts';
import { philippines } from '../edition/philippines.ts';
import type { Opening } from '../engine/opening.ts';
import { locationOfTile, startingSpaces } from '../engine/setup.ts';
import type { Die, Location } from '../engine/state.ts';
import type { TeachingScenario } from './lesson.ts';

interface Plot {
  readonly roles: readonly RoleId[];
  /** A pile a round, top card first. */
  readonly piles: readonly (readonly CardId[])[];
  readonly dice: readonly Die[];
  /** Tiles that do not start with their usual tokens. */
  readonly tokens?: Readonly<Record<string, number>>;
}

const SPACE_OF_TILE: Readonly<Record<string, SpaceId>> = {
  'school-2': 2,
  'basketball-court': 3,
  market: 4,
  'residential-2': 5,
  'barangay-hall-1': 6,
  poblacion: 7,
  'residential-3': 8,
  'place-of-worship': 9,
  'evacuation-centre': 10,
  'lgu-office': 12,
  'medical-centre': 13,
  'planning-office': 14,
  'drr-office': 15,
  'farm-1': 16,
  'farm-2': 17,
  'residential-1': 19,
};

const PLOTS: Readonly<Record<TeachingScenario, Plot>> = {
  'early-typhoon': {
    roles: ['mayor', 'drr-officer', 'farmer', 'teacher', 'young-person'],
    piles: [
      ['pay-day-1', 'typhoon', 'government-grant-1', 'mayors-election-1', 'tax-1'],
      ['new-development-1', 'double-impact-1', 'fiesta-1', 'karaoke-night-2', 'monsoon'],
      ['government-grant-2', 'pay-day-2', 'double-impact-2', 'high-tide', 'fiesta-2'],
    ],
    dice: [6, 3, 4],
  },
  // Every card that leaves a junction of the climate path points up.
  'slow-warming': {
    roles: ['mayor', 'planning-officer', 'farmer', 'barangay-captain', 'young-person'],
    piles: [
      ['government-grant-1', 'pay-day-1', 'tax-1', 'heavy-rain', 'new-development-1'],
      ['double-impact-1', 'mayors-election-2', 'karaoke-night-2', 'fiesta-1', 'storm-surge'],
      ['government-grant-2', 'double-impact-2', 'pay-day-2', 'mayors-election-1', 'super-typhoon'],
    ],
    dice: [3, 3, 4, 5, 6],
  },
  // The Mayor has the means but is cut off, and the Young Person can get there but cannot pay.
  'save-the-school': {
    roles: ['mayor', 'young-person', 'teacher', 'farmer', 'barangay-captain'],
    piles: [
      ['road-flooded', 'tax-1', 'high-tide', 'pay-day-1', 'government-grant-1'],
      ['mayors-election-1', 'double-impact-1', 'fiesta-1', 'monsoon', 'karaoke-night-1'],
      ['new-development-1', 'pay-day-2', 'double-impact-2', 'tropical-storm', 'fiesta-2'],
    ],
    dice: [6, 4, 3, 5],
    tokens: { 'school-2': 1 },
  },
};

/** For the built-in edition. The currency pile is shuffled, the same way every time. */
export function teachingOpening(scenario: TeachingScenario): Opening {
  const { roles, piles, dice, tokens } = PLOTS[scenario];
  const locations: Record<SpaceId, Location> = {};
  const spares: Location[] = [];
  for (const tile of philippines.tiles.map(locationOfTile)) {
    const space = SPACE_OF_TILE[tile.id];
    if (space === undefined) spares.push(tile);
    else locations[space] = { ...tile, tokens: tokens?.[tile.id] ?? tile.tokens };
  }
  const players = roles.map((role) => ({
    role,
    space: startingSpaces(philippines, null, locations, role)[0] ?? 1,
  }));
  return { players, locations, spares, deck: piles.flat(), seed: 'TEACH', script: { currency: [], dice } };
}
