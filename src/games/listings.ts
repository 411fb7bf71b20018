import { listing as flippingLakes } from './flipping-lakes/listing.ts';
import { listing as uncertainWaters } from './uncertain-waters/listing.ts';
import { listing as weShareIt } from './weshareit/listing.ts';

/** The games of `index.ts` without their screens, for the command. */
export const GAMES = [uncertainWaters, flippingLakes, weShareIt];
