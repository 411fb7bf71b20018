/** The package's public surface, described in docs/library.md. Whatever is not named here may change. */

export { findingsOf, type Findings } from './analysis/debrief/findings.ts';
export { rankLuck, type Luck } from './analysis/debrief/luck.ts';
export { playSameDeal, type ComputerScore } from './analysis/debrief/same-deal.ts';
export { floodOdds, type FloodOdds } from './analysis/odds/location-odds.ts';
export type { Plan, Policy, Reason } from './analysis/players/plan.ts';
export { playOpening, POLICIES } from './analysis/players/players.ts';
export { simulateGames, type SimulatedGame, type Simulation } from './analysis/simulation/simulate.ts';
export { Tally, type Summary } from './analysis/simulation/tally.ts';

export { DIFFICULTIES, type Difficulty, type Preset } from './edition/difficulty.ts';

export { toEdition } from './edition/edition-schema.ts';
export { BANDS, ROLES } from './edition/edition.ts';
export type {
  Band,
  Card,
  CardId,
  Currency,
  Edition,
  Purse,
  RoleId,
  SpaceId,
  Strategy,
  Zone,
} from './edition/edition.ts';
export { createSeed, formatCode, parseCode, type GameCode } from './edition/game-code.ts';
export { philippines } from './edition/philippines.ts';
export { scenarioText } from './edition/scenario-text.ts';
export { checkCodeOf, scenarioOf, type Scenario } from './edition/scenario.ts';
export type { Town } from './edition/towns/town.ts';

export { apply, type Applied } from './engine/apply.ts';
export type { GameEvent } from './engine/events.ts';
export { legalMoves } from './engine/legal-moves.ts';
export { whyNot } from './engine/legality.ts';
export type { Action, Move, Override } from './engine/moves.ts';
export { startGame, type Opening } from './engine/opening.ts';
export { activePlayer, currentCard, outcomeOf, roundOf } from './engine/queries.ts';
export type { Refusal } from './engine/refusal.ts';
export { deal, type Setup } from './engine/setup.ts';
export { publicView, RULES_VERSION } from './engine/state.ts';
export type { GameState, Location, Player, PublicView } from './engine/state.ts';

export { readArrival, readEdition, readGame, readScenario, readWorkshop } from './file-readers.ts';
export { Problem } from './files/problem.ts';
export { beginHistory, record, undo } from './history/history.ts';
export type { Message } from './i18n/message.ts';
export { inEnglish } from './i18n/translator.ts';
export { describeEvent } from './narration/events.ts';
export { describeRefusal } from './narration/refusals.ts';
export { tellStory, type TurnStory } from './narration/story.ts';

export { eventsOf, gameFromSetup, revised, stateOf, type Game, type Stamp } from './record/game.ts';

export { RefusedMove } from './record/refused-move.ts';
export { resultOf, type GameResult } from './record/result.ts';
export { toSavedGame, type SavedGame } from './record/saved-game.ts';
export type { Transcript } from './record/transcript.ts';
export { toTranscript } from './record/write-transcript.ts';

export { compareResults, type Compared } from './workshop/comparison.ts';
export { mergeGame, type Merged } from './workshop/merge.ts';
export { reportFiles, type ReportFile } from './workshop/report/files.ts';

export { toWorkshopDocument } from './workshop/workshop-file.ts';
export { newWorkshop, type Workshop } from './workshop/workshop.ts';
