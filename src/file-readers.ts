/** The package's readers, which take a file's bytes as well as text. */

import { EDITION, readEdition as editionIn } from './edition/edition-file.ts';
import { SCENARIO } from './edition/scenario-file.ts';
import { readScenario as scenarioIn } from './edition/scenario-text.ts';
import { fromFile } from './files/decode.ts';
import { MAX_GAME_BYTES, readGame as gameIn } from './record/read-game.ts';
import { readArrival as arrivalIn } from './workshop/result-file.ts';
import { readWorkshop as workshopIn, WORKSHOP } from './workshop/workshop-file.ts';

export const readEdition = fromFile(editionIn, EDITION.maxBytes);
export const readScenario = fromFile(scenarioIn, SCENARIO.maxBytes);
export const readGame = fromFile(gameIn, MAX_GAME_BYTES);
export const readArrival = fromFile(arrivalIn, MAX_GAME_BYTES);
export const readWorkshop = fromFile(workshopIn, WORKSHOP.maxBytes);
