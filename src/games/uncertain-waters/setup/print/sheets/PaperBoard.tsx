import { type ReactElement, useContext } from 'react';
import type { Road } from '../../../rules/edition/edition.ts';
import { ZoneMark } from '../../../table/art/ZoneMark.tsx';
import type { Cell } from '../../../rules/edition/grid.ts';
import { layoutOf, type Point } from '../../../table/board/layout.ts';
import { useT } from '../../../../../kit/controls/useT.ts';
import type { KitProps } from '../kit.ts';
import { placed, sized } from '../measures.ts';
import { MapPicture } from '../../../table/board/PinnedGround.tsx';
import '../../../rules/narration/words.ts';
import '../../../common/model/words.ts';

const SPACE_EMS = 11;

function centreOf({ column, row }: Cell, cell: Point): Point {
  return { x: (column + 0.5) * cell.x, y: (row + 0.5) * cell.y };
}

/** A road between distant spaces bows, so that it does not seem to stop at those between. */
function roadPath(road: Road, cells: readonly Cell[], cell: Point): string {
  const [from, to] = cells.filter(({ id }) => road.includes(id));
  if (!from || !to) return '';
  const [a, b] = [centreOf(from, cell), centreOf(to, cell)];
  const across = { x: to.row - from.row, y: from.column - to.column };
  const length = Math.hypot(across.x, across.y);
  const bow = length < 2 ? 0 : 1 / length;
  return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + across.x * bow * cell.x} ${(a.y + b.y) / 2 + across.y * bow * cell.y} ${b.x} ${b.y}`;
}

/** Runs to the right of a cell and below it, wherever the zone changes. */
function zoneBorders(cells: readonly Cell[], { x, y }: Point): string {
  return cells
    .map(({ column, row, zone }) => {
      const differs = (right: number, down: number): boolean =>
        cells.some(
          (other) => other.column === column + right && other.row === row + down && other.zone !== zone,
        );
      const corner = `M${(column + 1) * x} ${(row + 1) * y}`;
      return (differs(1, 0) ? `${corner}v${-y}` : '') + (differs(0, 1) ? `${corner}h${-x}` : '');
    })
    .join('');
}

/** The whole board in lines alone. A space's number and zone stand outside its outline, where no tile hides them. */
export function PaperBoard({ kit: { edition, plan } }: KitProps): ReactElement {
  const t = useT();
  const { size, cell, tile } = plan;
  const { cells } = layoutOf(edition.board);
  const roads = edition.board.roads.map((road) => roadPath(road, cells, cell)).join('');
  const em = tile.x / SPACE_EMS;
  const picture = useContext(MapPicture);
  return (
    <>
      {picture && <img className="kit-map-picture" src={picture.data} alt="" />}
      <svg viewBox={`0 0 ${size.x} ${size.y}`} style={sized(size)} fill="none" stroke="#000" aria-hidden>
        <path
          d={edition.board.pinned ? '' : zoneBorders(cells, cell)}
          strokeWidth={em / 7}
          strokeLinecap="round"
          strokeDasharray={`0 ${em / 2}`}
        />
        <path d={roads} strokeWidth={em * 1.5} />
        <path d={roads} strokeWidth={em * 1.2} stroke="#fff" />
        <path d={roads} strokeWidth={em / 6} strokeDasharray={`${em / 2} ${em / 3}`} />
      </svg>
      {cells.map((space) => (
        <div
          key={space.id}
          className="kit-space"
          style={{ ...placed(centreOf(space, cell)), ...sized(tile), fontSize: `${em}mm` }}
        >
          <b className="kit-space-number">{space.id}</b>
          <ZoneMark zone={space.zone} className="kit-space-zone" />
          <b>{t('name.zone-and-land', { zone: space.zone, land: t(`zone.${space.zone}`) })}</b>
          <small>{t('condition.undeveloped')}</small>
        </div>
      ))}
    </>
  );
}
