import type { ReactElement, ReactNode } from 'react';
import { roundOf } from '../rules/engine/queries.ts';
import { useScreenTitle } from '../../../kit/controls/useScreenTitle.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { useTable } from './table-context.ts';
import './words.ts';
import '../rules/narration/words.ts';

export function RoundHeading({ children }: { children: ReactNode }): ReactElement {
  const t = useT();
  const { view, options } = useTable();
  // The coach ends its game after the first round.
  const rounds = options.guided ? 1 : view.turnCount / view.players.length;
  const title = t('table.round', { round: roundOf(view), rounds });
  const heading = useScreenTitle(title);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title} {view.deckOrigin === 'scripted' && <span className="tag">{t('table.scripted')}</span>}{' '}
      {children}
    </h1>
  );
}
