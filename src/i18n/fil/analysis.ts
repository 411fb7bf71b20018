import type { analysis as english } from '../en/analysis.ts';
import type { TranslationOf } from '../message.ts';

export const analysis: TranslationOf<typeof english> = {
  'computer.idle': 'Walang kibo',
  'computer.novice': 'Baguhan',
  'computer.team': 'Kakampi',
  'computer.planner': 'Estratehista',
  'simulate.heading':
    '{games, plural, one {# laro} other {# na laro}} ng {player}: {roles} papel, {difficulty}, seed {seed}',
  'simulate.mean': 'Karaniwang kaunlaran: {mean} (standard error {error})',
  'simulate.locations':
    'Karaniwang bilang ng lugar: {resilient} matatag, {open} nanganganib, {destroyed} nawasak',
  'simulate.about-file': '{file}: {problem}',
};
