import { memo, useId, type ReactNode } from 'react';
import { ZONES, type Zone } from '../../rules/edition/edition.ts';
import { at } from '../art/strokes.tsx';
import { BOAT, FLORA, SAILBOAT } from '../art/nature.ts';
import { INK, WATER, WHITE } from '../art/palette.ts';
import type { Landscape, Sea } from './landscape.ts';
import { Layer } from './Layer.tsx';

/** Ridges, paddies, sand and ripples: each tiles a 36 by 28 patch. */
const GROUND: Readonly<Record<Zone, { fill: string; stroke: string; marks: string }>> = {
  1: { fill: '#8fc268', stroke: '#679f4c', marks: 'M2 11l6-7 6 7M20 25l6-7 6 7' },
  2: {
    fill: '#e3de82',
    stroke: '#bfc05a',
    marks: 'M0 1h36M0 15h36M9 1v14M27 15v14M18 10V6m9 4V6M9 24v-4m9 4v-4',
  },
  3: {
    fill: '#f8e9bd',
    stroke: '#d6b876',
    marks: 'M4 5h.5M17 9h.5M29 3h.5M9 17h.5M31 16h.5M21 23h.5M2 25h.5',
  },
  4: { fill: '#8fd3b2', stroke: '#5cb392', marks: 'M0 7q4.5-4 9 0t9 0 9 0 9 0M0 21q4.5 4 9 0t9 0 9 0 9 0' },
};

const WAVE = <path d="M-11 0q3.5-5 7 0t7 0 7 0" stroke={WHITE} strokeWidth={1.8} opacity={0.75} />;
const AFLOAT = [WAVE, BOAT, WAVE, WAVE, WAVE, WAVE, WAVE, SAILBOAT, WAVE, WAVE];

function OpenSea({ shallows, deep, moorings }: Sea): ReactNode {
  return (
    <g data-terrain="sea">
      <path d={shallows} fill={WATER} stroke="none" />
      <path d={deep} fill="#2b8fc9" stroke="none" />
      {moorings.map(({ x, y }, index) => (
        <g key={index}>{at(x, y + (index % 2 ? 5 : -6), 1, AFLOAT[index % AFLOAT.length])}</g>
      ))}
    </g>
  );
}

/** The town's land and water. Nothing here changes during a game, so it is drawn once. */
export const Terrain = memo(function Terrain({ landscape }: { readonly landscape: Landscape }): ReactNode {
  const { sheet, ground, borders, seas, rivers, clearings } = landscape;
  const id = useId();
  const riverLayer = (stroke: string, width: number): ReactNode =>
    rivers.map((d, index) => (
      <path key={d} d={d} stroke={stroke} strokeWidth={index === 0 ? width : width - 7} />
    ));

  return (
    <Layer sheet={sheet} className="board-terrain">
      {ZONES.map((zone) => (
        <g key={zone}>
          <pattern id={`${id}${zone}`} width={36} height={28} patternUnits="userSpaceOnUse">
            <path d={GROUND[zone].marks} stroke={GROUND[zone].stroke} strokeWidth={zone === 3 ? 2.6 : 1.6} />
          </pattern>
          <path d={ground[zone]} fill={GROUND[zone].fill} />
          <path d={ground[zone]} fill={`url(#${id}${zone})`} />
        </g>
      ))}
      <path d={borders} stroke="#3d5a36" strokeWidth={2} strokeDasharray="1 5" />
      {seas.map(({ beach }) => (
        <path key={beach} d={beach} fill="#fff4d6" />
      ))}
      {riverLayer('#e9f8f4', 24)}
      {seas.map(({ shallows }) => (
        <path key={shallows} d={shallows} stroke={WHITE} strokeWidth={8} />
      ))}
      {rivers.length > 0 && (
        <g data-terrain="river">
          {riverLayer(WATER, 19)}
          <path d={rivers.join('')} stroke="#79cbe8" strokeWidth={7} />
        </g>
      )}
      <g stroke={INK} strokeWidth={1.2}>
        {seas.map((sea) => (
          <OpenSea key={sea.deep} {...sea} />
        ))}
        {clearings.map((spot, index) => {
          const { x, y } = sheet.at(spot);
          const plants = FLORA[spot.zone];
          return (
            <g key={index}>
              {at(x, y + 12, 0.75, plants[(Math.floor(spot.x * 2) + spot.y) % plants.length])}
            </g>
          );
        })}
      </g>
    </Layer>
  );
});
