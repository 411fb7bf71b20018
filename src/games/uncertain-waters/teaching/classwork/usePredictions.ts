import { useEffect, useEffectEvent } from 'react';
import { type Game, stateOf } from '../../rules/record/game.ts';
import { finishPoll, openPoll } from '../../../../shell/lesson/polls.ts';
import { floodIn } from '../../table/store/prompt.ts';
import { positionOf } from '../../../../shell/saves/model/played.ts';
import { predictionIn, withOutcome } from './model/questions.ts';
import { roomOf } from '../../../../shell/lesson/room.ts';
import { useHosting } from '../../../../shell/room/host.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import { rules } from '../../rules/index.ts';

/** Asks the phones as a flood is drawn, and shows any open prediction its outcome once the dice are rolled. */
export function usePredictions(game: Game): void {
  const t = useT();
  const hasPhones = useHosting(({ present }) => present.length > 0);
  const follow = useEffectEvent(() => {
    const { poll } = roomOf(game);
    const { steps } = game.history;
    const flood = floodIn(steps.at(-1)?.events ?? []);
    const beforeRoll = steps.at(-2)?.state;
    const isOpen = poll && !poll.closed;
    if (isOpen && poll.kind === 'prediction' && flood && beforeRoll && poll.position !== positionOf(game)) {
      finishPoll(game, (open) => withOutcome(open, beforeRoll, flood, t));
    }
    const question =
      hasPhones && !isOpen && stateOf(game).choice === 'roll' && predictionIn(stateOf(game), t);
    if (question) openPoll({ rules, game }, question);
  });
  useEffect(() => follow(), [game.history]);
}
