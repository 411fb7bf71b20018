import './art.css';
import { createContext, memo, type ReactElement, useContext } from 'react';
import { type Art, IN_BLACK, pictureOf } from './strokes.ts';

export interface Styled {
  readonly className?: string;
}

interface DrawingProps extends Styled {
  /** Picks the default size in art.css. A scene covers its parent, and is cropped to do so. */
  readonly kind?: 'icon' | 'pawn' | 'location' | 'scene';
  readonly width: number;
  readonly height: number;
  readonly children: Art;
}

const loaded = new Map<string, HTMLImageElement>();

/** A browser forgets a picture that nothing shows, and would parse it again on its next turn. */
function keptLoaded(src: string): string {
  if (!loaded.has(src)) loaded.set(src, Object.assign(new Image(), { src }));
  return src;
}

/** True around pictures that are printed without colour. */
export const InBlack = createContext(false);

/** A decorative picture. */
export const Drawing = memo(function Drawing({
  kind = 'icon',
  width,
  height,
  className = '',
  children,
}: DrawingProps): ReactElement {
  const art = useContext(InBlack) ? IN_BLACK + children : children;
  return (
    <img
      className={`art art-${kind} ${className}`}
      src={keptLoaded(pictureOf(art, width, height, kind === 'scene' ? 0 : 1))}
      alt=""
      draggable={false}
    />
  );
});
