import './stored-item.css';
import { Copy, Pencil, Play, Trash2, Upload } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { jsonTextFile, type OutgoingFile } from '../browser/files.ts';
import type { Shelf } from '../browser/shelf.ts';
import { clippedName } from '../files/schema.ts';
import { Button, LinkButton } from './Button.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { Dialog } from './Dialog.tsx';
import { ExportPanel } from './ExportPanel.tsx';
import { ProblemNote } from './Note.tsx';
import { useAttempt } from './useAttempt.ts';
import { useT } from './useT.ts';

interface StoredItemProps {
  readonly shelf: Pick<Shelf<unknown, unknown>, 'loadText' | 'remove'>;
  readonly id: string;
  readonly name: string;
  readonly damaged: boolean;
  readonly editPath: string;
  readonly deleteHelp: string;
  readonly onPlay: () => Promise<unknown>;
  readonly onCopy: (name: string) => Promise<unknown>;
  /** Its heading, and whatever describes it. */
  readonly children: ReactNode;
}

/** A town or an edition in a list. One that will not open can be exported as it is stored. */
export function StoredItem({
  shelf,
  id,
  name,
  damaged,
  editPath,
  deleteHelp,
  onPlay,
  onCopy,
  children,
}: StoredItemProps): ReactElement {
  const t = useT();
  const [deleting, setDeleting] = useState(false);
  const [rescued, setRescued] = useState<OutgoingFile | null>(null);
  const { problem, attempt } = useAttempt();

  async function rescue(): Promise<void> {
    setRescued(jsonTextFile(name, (await shelf.loadText(id)) ?? ''));
  }

  return (
    <li className="stored-item surface row">
      <div className="stored-item-title">{children}</div>
      <div className="row">
        <Button once icon={Play} onClick={() => attempt(onPlay)}>
          {t('town.play')}
        </Button>
        <LinkButton to={editPath} icon={Pencil}>
          {t('town.edit')}
        </LinkButton>
        <Button
          once
          icon={Copy}
          iconOnly
          onClick={() => attempt(() => onCopy(clippedName(t('town.copy-of', { name }))))}
        >
          {t('town.copy', { name })}
        </Button>
        {(damaged || problem) && (
          <Button icon={Upload} onClick={() => attempt(rescue)}>
            {t('common.export')}
          </Button>
        )}
        <Button look="danger" icon={Trash2} iconOnly onClick={() => setDeleting(true)}>
          {t('town.delete', { name })}
        </Button>
      </div>
      <ProblemNote problem={problem} />
      {rescued && (
        <Dialog title={t('common.export')} onClose={() => setRescued(null)}>
          <ExportPanel file={rescued} />
        </Dialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={t('town.delete', { name })}
          confirmLabel={t('common.delete')}
          onConfirm={() => void shelf.remove(id)}
          onClose={() => setDeleting(false)}
        >
          <p>{deleteHelp}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
