import { createContext, memo, type ReactNode, useContext } from 'react';
import type { Sheet } from './sheet.ts';
import { Layer } from './Layer.tsx';
import type { Picture } from '../../../../kit/files/picture.ts';
import { RED, WHITE } from '../../../../kit/art/palette.ts';
import { disc, layers, line, shape } from '../../../../kit/art/strokes.ts';
import { pathOf } from './curves.ts';

/** The picture that pinned boards inside it are drawn on. It is no part of a game's state. */
export const MapPicture = createContext<Picture | undefined>(undefined);

/** The town's own picture, with a line from each label to the very spot that it stands for. */
export const PinnedGround = memo(function PinnedGround({ sheet }: { readonly sheet: Sheet }): ReactNode {
  const picture = useContext(MapPicture);
  const { board, width, height } = sheet;
  const scale = Math.min(width / board.width, height / board.height);
  const pins = board.spaces.map(({ id, x, y }) => {
    const spot = {
      x: width / 2 + (x - board.width / 2) * scale,
      y: height / 2 + (y - board.height / 2) * scale,
    };
    const leader = pathOf([sheet.centreOf(id), spot]);
    return layers(line(leader, WHITE, 6), line(leader, RED, 3), shape(RED, disc(spot.x, spot.y, 7)));
  });
  return (
    <>
      <span className="board-layer board-paper">
        {picture && <img className="board-picture" src={picture.data} alt="" />}
      </span>
      <Layer sheet={sheet}>{layers(...pins)}</Layer>
    </>
  );
});
