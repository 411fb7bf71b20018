import { memo, type ReactNode } from 'react';
import type { Currency } from '../../rules/edition/edition.ts';
import { Drawing, type Styled } from './Drawing.tsx';
import { SUN, VIOLET, WHITE } from './palette.ts';

/** Both are 20 by 20. The peso sign is a path because many fonts lack it. */
export const CURRENCY_ART: Readonly<Record<Currency, ReactNode>> = {
  peso: (
    <>
      <circle cx={10} cy={10} r={9.5} fill={SUN} />
      <path d="M7.5 15.5v-11h3a3.6 3.6 0 0 1 0 7.2h-3" strokeWidth={1.9} />
      <path d="M4.7 6.9h11.3M4.7 9.3h11.3" strokeWidth={1} />
    </>
  ),
  power: (
    <>
      <rect x={1} y={1} width={18} height={18} rx={4} fill={VIOLET} />
      <path d="M12 2.5 4.5 11.5H9l-1 6 7.5-9H11Z" fill={WHITE} stroke="none" />
    </>
  ),
};

export const CurrencyIcon = memo(function CurrencyIcon({
  currency,
  className,
}: { readonly currency: Currency } & Styled): ReactNode {
  return (
    <Drawing width={20} height={20} className={className}>
      {CURRENCY_ART[currency]}
    </Drawing>
  );
});
