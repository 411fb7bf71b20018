import type { CardId, Edition } from '../../rules/edition/edition.ts';
import { RESILIENT_TOKENS } from '../../rules/edition/printed.ts';
import type { Scenario } from '../../rules/edition/scenario.ts';
import { editionInTown } from '../../rules/edition/towns/town.ts';
import { dealDeck, dealLayout, type Layout } from '../../rules/engine/setup.ts';
import type { BoardSheets } from './print-kit.ts';
import { planBoard, type BoardPlan } from './measures.ts';

/** A scenario, dealt as the app would deal it. */
export interface Kit extends Layout {
  readonly scenario: Scenario;
  /** On the town's board. */
  readonly edition: Edition;
  readonly deck: readonly CardId[];
  readonly plan: BoardPlan;
  /** Enough for every location that can be built to become resilient. */
  readonly tokens: number;
}

export interface KitProps {
  readonly kit: Kit;
}

export function kitOf(scenario: Scenario, boardSheets: BoardSheets): Kit {
  const { town, code } = scenario;
  const edition = editionInTown(scenario.edition, town);
  const layout = dealLayout(edition, town, code);
  const developments = edition.actionCards.filter(({ type }) => type === 'new-development').length;
  const built = Object.keys(layout.locations).length + Math.min(developments, layout.spares.length);
  return {
    ...layout,
    scenario,
    edition,
    deck: dealDeck(edition, code),
    plan: planBoard(edition.board, boardSheets),
    tokens: built * RESILIENT_TOKENS,
  };
}
