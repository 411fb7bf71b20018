import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../kit/controls/Button.tsx';
import { Dialog } from '../../../kit/controls/Dialog.tsx';
import { Field } from '../../../kit/controls/fields.tsx';
import type { Game } from '../rules/record/game.ts';
import { POLL_LIMITS } from '../../../shell/lesson/model/poll.ts';
import { answerTo, type TalkTopic, topicTitle } from '../teaching/classwork/model/class-record.ts';
import { changeGame } from '../play.ts';
import { clipped } from '../../../kit/files/text.ts';
import { useT } from '../../../kit/controls/useT.ts';
import '../teaching/classwork/words.ts';

/** What the room says, typed by whoever steers. Nothing ties it to a person. */
export function WriteAnswers({ game, topics }: { game: Game; topics: readonly TalkTopic[] }): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  function write(topic: TalkTopic, typed: string): void {
    const others = game.classwork?.answers?.filter((answer) => answer.topic !== topic) ?? [];
    changeGame({
      classwork: {
        ...game.classwork,
        answers: [...others, { topic, text: clipped(typed, POLL_LIMITS.answer) }],
      },
    });
  }
  return (
    <>
      <Button look="night" icon={Pencil} iconOnly onClick={() => setOpen(true)}>
        {t('class.write')}
      </Button>
      {open && (
        <Dialog title={t('class.write')} onClose={() => setOpen(false)}>
          <p className="hint">{t('class.write-help')}</p>
          {topics.map((topic) => (
            <Field key={topic} label={t.say(topicTitle(topic))}>
              <textarea
                rows={3}
                maxLength={POLL_LIMITS.answer}
                value={answerTo(game, topic)}
                onChange={({ target }) => write(topic, target.value)}
              />
            </Field>
          ))}
        </Dialog>
      )}
    </>
  );
}
