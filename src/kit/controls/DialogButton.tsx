import { useState, type ComponentProps, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { Dialog } from './Dialog.tsx';
import { Awaited } from './on-demand.tsx';

type OpenerProps = Omit<ComponentProps<typeof Button>, 'children'> & {
  readonly label: ReactNode;
};

/** A button, and the dialog that it opens. The dialog's code may load on demand. */
export function OpenButton({
  label,
  onClick,
  children,
  ...button
}: OpenerProps & { children: (close: () => void) => ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  function press(event: MouseEvent<HTMLButtonElement>): void {
    onClick?.(event);
    setOpen(!button['aria-disabled']);
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={press} {...button}>
        {label}
      </Button>
      <Awaited>{open && children(() => setOpen(false))}</Awaited>
    </>
  );
}

/** The dialog's title is the button's label, unless it is given. */
type TitledProps = OpenerProps & { label: string; title?: string; children: ReactNode };

export function DialogButton({
  title,
  wide,
  actions,
  children,
  ...button
}: TitledProps & { wide?: boolean; actions?: ReactNode }): ReactElement {
  return (
    <OpenButton {...button}>
      {(close) => (
        <Dialog title={title ?? button.label} wide={wide} actions={actions} onClose={close}>
          {children}
        </Dialog>
      )}
    </OpenButton>
  );
}

export function AskFirstButton({
  title,
  confirmLabel,
  onConfirm,
  children,
  ...button
}: TitledProps & { confirmLabel?: string; onConfirm: () => void }): ReactElement {
  const { label } = button;
  return (
    <OpenButton {...button}>
      {(close) => (
        <ConfirmDialog
          title={title ?? label}
          confirmLabel={confirmLabel ?? label}
          onConfirm={onConfirm}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </OpenButton>
  );
}
