import type { CSSProperties, ReactNode } from 'react';
import type { Zone } from '../../rules/edition/edition.ts';
import { RESILIENT_TOKENS } from '../../rules/edition/printed.ts';
import type { FloodHit } from '../../rules/engine/events.ts';
import { locationName } from '../../rules/narration/names.ts';
import { Drawing } from '../art/Drawing.tsx';
import { at } from '../art/strokes.tsx';
import { LocationPicture } from '../art/LocationPicture.tsx';
import { FLORA } from '../art/nature.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import type { Place } from './describe.ts';
import './tile-face.css';
import './words.ts';

/** A change to a location's tokens: one being considered, or a flood's. */
export interface TileNews {
  readonly preview?: number;
  readonly hit?: FloodHit;
  readonly damage?: number;
}

interface TileFaceProps extends TileNews {
  readonly place: Place;
}

/** What leads up to the tile's count: "3 − 2 =" in a flood, "3 →" in a preview. */
function workingOf({ place, preview, hit, damage = 0 }: TileFaceProps): string | null {
  if (hit && !hit.spared) {
    const before = hit.location.tokens;
    return `${before} − ${damage} ${damage > before ? '→' : '='}`;
  }
  return preview === undefined ? null : `${place.tokens} →`;
}

export function TileFace(props: TileFaceProps): ReactNode {
  const { place, preview, hit } = props;
  const t = useT();
  const working = workingOf(props);
  const count = hit?.after ?? preview ?? place.tokens;
  const meter = { '--held': Math.min(count, place.tokens), '--promised': count, '--slots': RESILIENT_TOKENS };
  return (
    <>
      <span className="tile-top">
        {working ? <span className="tile-working">{working} </span> : <LocationPicture type={place.type} />}
        <span key={count} className="tile-count" data-part="tokens" data-count={count}>
          {count}
        </span>
        {hit?.spared && <span className="tile-spared">{t('board.spared')}</span>}
      </span>
      <span className="tile-name" data-part="name">
        {t.say(locationName(place))}
      </span>
      <span className="tile-meter" style={meter as CSSProperties} />
    </>
  );
}

/** What grows on an undeveloped space. */
export function Wilderness({ zone }: { readonly zone: Zone }): ReactNode {
  const [first, second, third] = FLORA[zone];
  return (
    <Drawing width={84} height={56} className="tile-wilderness">
      {at(42, 40, 1, first)}
      {at(19, 51, 0.85, second)}
      {at(64, 51, 0.85, third)}
    </Drawing>
  );
}
