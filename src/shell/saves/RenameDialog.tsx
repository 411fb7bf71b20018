import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { Field } from '../../kit/controls/fields.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useAttempt } from '../../kit/controls/useAttempt.ts';
import { useT } from '../../kit/controls/useT.ts';
import { MAX_NAME_LENGTH } from '../../kit/files/schema.ts';
import './words.ts';

interface RenameDialogProps {
  readonly name: string;
  readonly onRename: (name: string) => Promise<void>;
  readonly onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState(name);
  const { problem, attempt } = useAttempt();

  function submit(event: FormEvent): void {
    event.preventDefault();
    attempt(() => onRename(typed.trim()).then(onClose));
  }

  return (
    <Dialog title={t('saves.rename')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Field label={t('saves.name')}>
          <input
            data-autofocus
            value={typed}
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('common.save')}
        </Button>
      </form>
    </Dialog>
  );
}
