import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { ProblemNote } from './Note.tsx';
import { useAttempt } from './useAttempt.ts';

interface FormDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  /** The dialog closes after it, unless it throws. What it throws is shown as the reason. */
  readonly onSubmit: () => unknown;
  readonly onClose: () => void;
  /** Below the form. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  onSubmit,
  onClose,
  footer,
  children,
}: FormDialogProps): ReactElement {
  const { problem, attempt } = useAttempt();
  function submit(event: FormEvent): void {
    event.preventDefault();
    attempt(() => Promise.resolve(onSubmit()).then(onClose));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {children}
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary" once>
          {submitLabel}
        </Button>
      </form>
      {footer}
    </Dialog>
  );
}
