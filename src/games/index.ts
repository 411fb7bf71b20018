/** The one place that knows every game. Each loads on demand, and the first is the front door. */

import { uncertainWaters } from './uncertain-waters/front.ts';
import { flippingLakes } from './flipping-lakes/front.ts';
import { weShareIt } from './weshareit/front.ts';

export const FRONTS = [uncertainWaters, flippingLakes, weShareIt] as const;
