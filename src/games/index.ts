/** The one place that knows every game. Each loads on demand, and the first is the front door. */

import { uncertainWaters } from './uncertain-waters/front.ts';

export const FRONTS = [uncertainWaters] as const;
