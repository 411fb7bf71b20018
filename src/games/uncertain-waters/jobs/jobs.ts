import { rankLuck } from '../debrief/model/luck.ts';
import { playSameDeal } from '../debrief/model/same-deal.ts';
import { advise } from '../players/computer/adviser.ts';
import { choosePlan } from '../players/computer/players.ts';
import { estimate } from '../players/simulation/estimate.ts';
import { fairNumbers } from '../players/simulation/fair-numbers.ts';

/** The long work of this game. Only pure code can go here, since it runs in a worker. */
export const JOBS = { advise, choosePlan, estimate, fairNumbers, playSameDeal, rankLuck };
