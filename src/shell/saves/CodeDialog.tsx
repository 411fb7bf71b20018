import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { Field } from '../../kit/controls/fields.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useAttempt } from '../../kit/controls/useAttempt.ts';
import { useT } from '../../kit/controls/useT.ts';
import './words.ts';

interface CodeDialogProps {
  readonly help: string;
  /** Whatever it throws is shown as the reason. */
  readonly onCode: (typed: string) => unknown;
  readonly onClose: () => void;
  /** More fields of the form. */
  readonly fields?: ReactNode;
  readonly children?: ReactNode;
}

export function CodeDialog({ help, onCode, onClose, fields, children }: CodeDialogProps): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState('');
  const { problem, attempt } = useAttempt();

  function submit(event: FormEvent): void {
    event.preventDefault();
    attempt(() => Promise.resolve(onCode(typed)).then(onClose));
  }

  return (
    <Dialog title={t('setup.enter-code')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{help}</p>
        <Field label={t('setup.code')}>
          <input
            className="game-code"
            data-autofocus
            value={typed}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        {fields}
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('setup.use-code')}
        </Button>
      </form>
      {children}
    </Dialog>
  );
}
