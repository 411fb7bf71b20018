import type { ReactNode } from 'react';
import { BUILDINGS } from './buildings.ts';
import { Drawing, type Styled } from '../../../../kit/art/Drawing.tsx';
import { LIME } from '../../../../kit/art/palette.ts';
import type { LocationType } from '../../rules/edition/edition.ts';
import { box, wash } from '../../../../kit/art/strokes.ts';

const LAWN = wash(LIME, box(0, 45, 64, 7, 3.5));

export function LocationPicture({ type, className }: { readonly type: LocationType } & Styled): ReactNode {
  return (
    <Drawing kind="location" width={64} height={52} className={className}>
      {LAWN + BUILDINGS[type]}
    </Drawing>
  );
}
