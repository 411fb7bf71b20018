/** From gentle to very hard. */
export const CHALLENGE_IDS = [
  'first-rains',
  'fishing-village',
  'one-road',
  'many-hands',
  'tight-budget',
  'three-branches',
  'hot-years',
  'thin-walls',
  'storm-season',
  'the-big-one',
] as const;

export type ChallengeId = (typeof CHALLENGE_IDS)[number];
