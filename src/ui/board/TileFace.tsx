import type { CSSProperties, ReactNode } from 'react';
import type { Zone } from '../../edition/edition.ts';
import { RESILIENT_TOKENS } from '../../edition/printed.ts';
import type { FloodHit } from '../../engine/events.ts';
import { locationName } from '../../narration/names.ts';
import { Drawing } from '../art/Drawing.tsx';
import { at } from '../art/strokes.tsx';
import { LocationPicture } from '../art/LocationPicture.tsx';
import { FLORA } from '../art/nature.ts';
import { useT } from '../controls/useT.ts';
import type { Place } from './describe.ts';
import './tile-face.css';

export interface Blow {
  readonly damage: number;
  readonly hit: FloodHit;
}

interface TileFaceProps {
  readonly place: Place;
  readonly preview?: number;
  readonly blow?: Blow;
}

/** What leads up to the tile's count: "3 − 2 =" in a flood, "3 →" in a preview. */
function workingOf({ place, preview, blow }: TileFaceProps): string | null {
  if (blow && !blow.hit.spared) {
    const before = blow.hit.location.tokens;
    return `${before} − ${blow.damage} ${blow.damage > before ? '→' : '='}`;
  }
  return preview === undefined ? null : `${place.tokens} →`;
}

export function TileFace(props: TileFaceProps): ReactNode {
  const { place, preview, blow } = props;
  const t = useT();
  const working = workingOf(props);
  const count = blow?.hit.after ?? preview ?? place.tokens;
  const meter = { '--held': Math.min(count, place.tokens), '--promised': count, '--slots': RESILIENT_TOKENS };
  return (
    <>
      <span className="tile-top">
        {working ? <span className="tile-working">{working} </span> : <LocationPicture type={place.type} />}
        <span key={count} className="tile-count" data-part="tokens" data-count={count}>
          {count}
        </span>
        {blow?.hit.spared && <span className="tile-spared">{t('board.spared')}</span>}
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
