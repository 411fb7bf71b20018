import type { ReactNode } from 'react';
import type { Band } from '../../edition/edition.ts';
import { Drawing, type Styled } from './Drawing.tsx';
import { SKY } from './palette.ts';

export function EndingPicture({ className }: { readonly band: Band } & Styled): ReactNode {
  return (
    <Drawing kind="scene" width={64} height={52} className={className}>
      <path d="M0 0h64v52H0Z" fill={SKY} />
    </Drawing>
  );
}
