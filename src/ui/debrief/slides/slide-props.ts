import type { Findings } from '../../../analysis/debrief/findings.ts';
import type { Game } from '../../../record/game.ts';
import type { Comparisons } from '../useComparisons.ts';

export interface SlideProps {
  readonly game: Game;
  readonly findings: Findings;
  readonly comparisons: Comparisons;
}
