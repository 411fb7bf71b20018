import { useState, type ReactElement } from 'react';
import { Button } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { Field } from '../../../../kit/controls/fields.tsx';
import { ProblemNote } from '../../../../kit/controls/Note.tsx';
import { useAttempt } from '../../../../kit/controls/useAttempt.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import '../words.ts';

export function PasteDialog({
  onText,
  onClose,
}: {
  onText: (text: string) => void;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const [text, setText] = useState('');
  const { problem, attempt } = useAttempt();
  const add = (
    <Button once look="primary" onClick={() => attempt(() => onText(text))}>
      {t('workshop.add')}
    </Button>
  );
  return (
    <Dialog title={t('workshop.paste')} onClose={onClose} actions={add}>
      <Field label={t('workshop.paste-help')}>
        <textarea data-autofocus rows={6} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
