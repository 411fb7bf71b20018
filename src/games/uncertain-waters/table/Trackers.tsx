import { memo, useMemo, type ReactElement } from 'react';
import { cardOf, climateOf } from '../rules/edition/lookup.ts';
import { nextClimate } from '../rules/engine/turn.ts';
import { ClimateTracker } from './trackers/ClimateTracker.tsx';
import { DevelopmentTracker } from './trackers/DevelopmentTracker.tsx';
import { useTableAfterDice } from './useTableAfterDice.ts';

export const Trackers = memo(function Trackers(): ReactElement {
  const { edition, drawn, phase, climate, development } = useTableAfterDice().view;
  const moves = phase === 'card' ? drawn.length - 1 : drawn.length;
  const trail = useMemo(() => {
    const positions = [edition.climate.start];
    for (const card of drawn.slice(0, moves)) {
      const from = climateOf(edition, positions.at(-1) ?? edition.climate.start);
      positions.push(nextClimate(from, cardOf(edition, card).arrow));
    }
    return positions;
  }, [edition, drawn, moves]);

  return (
    <div className="table-trackers">
      <ClimateTracker climate={edition.climate} position={climate} trail={trail} />
      <DevelopmentTracker track={edition.development} value={development} />
    </div>
  );
});
