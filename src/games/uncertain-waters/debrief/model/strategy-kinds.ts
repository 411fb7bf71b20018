/** Our own classification, model-labelled: the printed game does not sort its strategies. */

export const STRATEGY_KINDS = ['built', 'nature', 'social', 'other'] as const;
export type StrategyKind = (typeof STRATEGY_KINDS)[number];

const STRATEGIES: Readonly<Record<Exclude<StrategyKind, 'other'>, readonly string[]>> = {
  built: [
    'dam',
    'drainage',
    'drinking-water-protection',
    'permeable-pavement',
    'seawall',
    'structural-strengthening',
  ],
  nature: [
    'bioswales',
    'diversify-crops',
    'floating-agriculture',
    'green-corridor-priorities',
    'living-shoreline',
    'plant-hybrid-rice',
  ],
  social: [
    'community-climate-training',
    'early-warning-system',
    'evacuation-training',
    'flood-hazard-mapping',
    'insurance',
    'land-use-plan',
    'local-climate-adaptation-plan',
    'local-disaster-policy',
    'mosquito-management',
    'school-adaptation-plan',
    'school-climate-curriculum',
    'volunteering',
    'water-safety-education',
    'youth-climate-association',
  ],
};

/** A strategy that only another edition has is `other`. */
export function kindOfStrategy(id: string): StrategyKind {
  return STRATEGY_KINDS.find((kind) => kind !== 'other' && STRATEGIES[kind].includes(id)) ?? 'other';
}
