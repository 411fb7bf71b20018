/** The games of `index.ts` without their screens, for the command. */

import { listing as uncertainWaters } from './uncertain-waters/listing.ts';

export const GAMES = [uncertainWaters];
