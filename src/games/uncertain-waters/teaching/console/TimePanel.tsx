import { Flag, RotateCcw, Timer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DEFAULT_LESSON } from '../../../../shell/lesson/model/lesson.ts';
import { FRESH_TIMER } from '../../../../shell/lesson/model/timer.ts';
import { changeGame } from '../../play.ts';
import { whyNotOverride } from '../../rules/engine/overrides.ts';
import { endsEarly, roundOf } from '../../rules/engine/queries.ts';
import { describeRefusal } from '../../rules/narration/refusals.ts';
import { stateOf, type Game } from '../../rules/record/game.ts';
import { changeRoom, useRoom } from '../../../../shell/lesson/room.ts';
import type { TaughtLesson } from '../../rules/record/lesson.ts';
import { dispatch } from '../../table/store/play.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { ConfirmDialog } from '../../../../kit/controls/ConfirmDialog.tsx';
import { Note } from '../../../../kit/controls/Note.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { FinishingTime } from './FinishingTime.tsx';
import { LessonFields } from '../../../../shell/lesson/LessonFields.tsx';

const END = { type: 'end-after-round' } as const;

function EndAfterRound({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const state = stateOf(game);
  const refusal = whyNotOverride(state, END);
  const round = roundOf(state);
  if (endsEarly(state) && state.phase !== 'over') return <Note>{t('lesson.ends-early', { round })}</Note>;
  if (refusal) return <p className="hint">{t.say(describeRefusal(refusal, state))}</p>;
  return (
    <>
      <Button icon={Flag} onClick={() => setAsking(true)}>
        {t('lesson.end')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('lesson.end')}
          confirmLabel={t('lesson.end')}
          onConfirm={() => dispatch(END)}
          onClose={() => setAsking(false)}
        >
          <p>{t('lesson.end-help', { round })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function TimePanel({ game }: { game: Game }): ReactElement {
  const t = useT();
  const { marks } = useRoom(game);
  const view = stateOf(game);
  const { lesson } = game.options;
  const setLesson = (changed: TaughtLesson | undefined): void =>
    changeGame({ options: { ...game.options, lesson: changed } });
  return (
    <>
      {lesson && view.phase !== 'over' && <FinishingTime view={view} lesson={lesson} marks={marks} />}
      <EndAfterRound game={game} />
      {lesson ? (
        <>
          <LessonFields lesson={lesson} onChange={setLesson} />
          <p className="hint">{t('timer.help')}</p>
          <Button icon={RotateCcw} onClick={() => changeRoom(game, { timer: FRESH_TIMER })}>
            {t('timer.reset')}
          </Button>
          <Button look="quiet" once onClick={() => setLesson(undefined)}>
            {t('timer.remove')}
          </Button>
        </>
      ) : (
        <Button icon={Timer} once onClick={() => setLesson(DEFAULT_LESSON)}>
          {t('timer.add')}
        </Button>
      )}
    </>
  );
}
