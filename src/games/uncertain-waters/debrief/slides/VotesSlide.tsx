import type { ReactElement } from 'react';
import { CountBars } from '../../../../shell/lesson/CountBars.tsx';
import type { SlideProps } from './slide-props.ts';
import { closestVote, predictionRows } from '../../teaching/classwork/model/class-record.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import '../words.ts';

/** The class's own predictions, and the vote that divided it most. */
export function VotesSlide({ game }: SlideProps): ReactElement {
  const t = useT();
  const divided = closestVote(game);
  return (
    <div className="slide-scroll stack" tabIndex={0} role="group" aria-label={t('slide.votes')}>
      {predictionRows(game, t).map(([turn = '', picked, fate], at) => (
        <p key={at}>
          <strong>
            {t('debrief.turn', { turn })}: {picked}.
          </strong>{' '}
          {fate}
        </p>
      ))}
      {divided && (
        <>
          <h3>{t('debrief.closest-vote', { turn: divided.turn, question: divided.question })}</h3>
          <CountBars
            count={{ ...divided, options: divided.options.filter(({ count }) => count > 0) }}
            revealed
          />
        </>
      )}
    </div>
  );
}
