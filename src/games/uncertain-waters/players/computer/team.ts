import { activePlayer } from '../../rules/engine/queries.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import { Appraisal, type Outlook } from './appraisal.ts';
import { cardOptions } from './card-choices.ts';
import { passOn } from './gifts.ts';
import { bestOf, forcedPlan, worthOf, type Option, type Plan } from './plan.ts';
import { privilegeOptions } from './privileges.ts';
import { purchaseOptions } from './purchases.ts';

/**
 * Everything worth considering once the card is drawn, and rolled for if it is a flood. A privilege closes
 * no step, so its worth counts on top of the best purchase's.
 */
export function optionsOf(view: PublicView, outlook: Outlook): Option[] {
  const appraisal = new Appraisal(view, outlook);
  if (view.choice && view.choice !== 'roll') return cardOptions(appraisal, view.choice);
  const options = [passOn(view), ...purchaseOptions(appraisal)];
  if (activePlayer(view).privilegeUsed) return options;
  const afterwards = bestOf(options, worthOf).worth;
  for (const { moves, reason, worth } of privilegeOptions(appraisal)) {
    options.push({ moves, reason, worth: worth + afterwards });
  }
  return options;
}

/** The option that looks best, with no search. Privileges come before the purchase or wait for a later turn. */
export function byRuleOfThumb(view: PublicView, outlook: Outlook): Plan {
  return (
    forcedPlan(view) ?? (view.phase === 'give' ? passOn(view) : bestOf(optionsOf(view, outlook), worthOf))
  );
}

/** Safety first, with no thought for what currency could buy later. */
const TEAM_OUTLOOK: Outlook = {
  caution: 4,
  patience: 1,
  progress: 1,
  thrift: 0,
  appetite: 1,
  guarding: 0,
  reserve: 0,
  relocates: false,
};

/** Weighs flood risk against progress, uses swaps and the Farmer's privilege, and passes its leftovers on. */
export function team(view: PublicView): Plan {
  return byRuleOfThumb(view, TEAM_OUTLOOK);
}
