import { rankLuck } from '../../analysis/debrief/luck.ts';
import { playSameDeal } from '../../analysis/debrief/same-deal.ts';
import { advise } from '../../analysis/players/adviser.ts';
import { choosePlan } from '../../analysis/players/players.ts';
import { estimate } from '../../analysis/simulation/estimate.ts';

/** The long work of this game. Only pure code can go here, since it runs in a worker. */
export const JOBS = { advise, choosePlan, estimate, playSameDeal, rankLuck };
