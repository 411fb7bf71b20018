import type { ReactNode } from 'react';
import type { LocationType } from '../../rules/edition/edition.ts';
import { BUILDINGS } from './buildings.ts';
import { Drawing, type Styled } from './Drawing.tsx';
import { LIME } from './palette.ts';

export function LocationPicture({ type, className }: { readonly type: LocationType } & Styled): ReactNode {
  return (
    <Drawing kind="location" width={64} height={52} className={className}>
      <rect y={45} width={64} height={7} rx={3.5} fill={LIME} stroke="none" />
      {BUILDINGS[type]}
    </Drawing>
  );
}
