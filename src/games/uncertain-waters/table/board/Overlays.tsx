import { memo, useId, type ReactNode } from 'react';
import type { SpaceId, Zone } from '../../rules/edition/edition.ts';
import { INK, SUN, WHITE } from '../art/palette.ts';
import { ZoneMark } from '../art/ZoneMark.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { alongRoad, pairsOf } from './curves.ts';
import type { Landscape } from './landscape.ts';
import { gridPoint, placedAt } from './layout.ts';
import { Layer } from './Layer.tsx';
import '../../rules/narration/words.ts';

interface OverlayProps {
  readonly landscape: Landscape;
}

/** Stripes over the zones that a flood threatens, and water once it has struck. */
export function FloodWater({
  landscape,
  zones,
  struck,
}: OverlayProps & { readonly zones: readonly Zone[]; readonly struck: boolean }): ReactNode {
  const id = useId();
  const area = zones.map((zone) => landscape.ground[zone]).join('');
  const drawing = (
    <Layer sheet={landscape.sheet} className={struck ? undefined : 'board-threat'}>
      <pattern
        id={id}
        width={28}
        height={16}
        patternUnits="userSpaceOnUse"
        patternTransform={struck ? undefined : 'rotate(-45)'}
      >
        {struck ? (
          <path d="M0 8q7-7 14 0t14 0" stroke={WHITE} strokeWidth={1.5} opacity={0.6} />
        ) : (
          <path d="M0 8h28" stroke="#2b8fc9" strokeWidth={7} opacity={0.6} />
        )}
      </pattern>
      <path d={area} fill={struck ? '#17589b' : '#a5d8f3'} opacity={struck ? 0.78 : 0.62} />
      <path d={area} fill={`url(#${id})`} />
    </Layer>
  );
  return struck ? <span className="board-layer board-water">{drawing}</span> : drawing;
}

/** An arrow on each road of a walk. */
export function RouteArrows({
  landscape: { sheet },
  route,
}: OverlayProps & { readonly route: readonly SpaceId[] }): ReactNode {
  return (
    <Layer sheet={sheet} className="board-route">
      {pairsOf(route.map(sheet.centreOf)).map((road, index) => (
        <path
          key={index}
          d="M-16-7H0v-8L18 0 0 15V7h-16Z"
          transform={alongRoad(road)}
          fill={SUN}
          stroke={INK}
          strokeWidth={2.5}
        />
      ))}
    </Layer>
  );
}

export const ZoneLabels = memo(function ZoneLabels({
  landscape: { sheet, labels },
}: OverlayProps): ReactNode {
  const t = useT();
  return labels.map(({ x, y, zone }) => (
    <span
      key={zone}
      className="zone-label"
      aria-hidden="true"
      style={placedAt(
        gridPoint(sheet.layout, x, y === 0 && sheet.layout.seaSides.includes('top') ? -0.3 : y),
      )}
    >
      <ZoneMark zone={zone} />
      {t(`zone.${zone}`)}
    </span>
  ));
});
