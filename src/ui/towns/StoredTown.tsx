import { Copy, Download, Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../../edition/edition-schema.ts';
import { fileName, type OutgoingFile } from '../../platform/files.ts';
import { playTown } from '../../store/setup-town.ts';
import { addTown, loadSavedTown, townShelf, type TownRow } from '../../store/towns.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { ProblemNote } from '../controls/Note.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useT } from '../controls/useT.ts';

export function StoredTown({ id, summary }: TownRow): ReactElement {
  const t = useT();
  const [deleting, setDeleting] = useState(false);
  const [rescued, setRescued] = useState<OutgoingFile | null>(null);
  const { problem, attempt } = useAttempt();
  const name = summary?.name || t('town.unnamed');

  async function copy(): Promise<void> {
    const { town, roles } = await loadSavedTown(id);
    const copyName = t('town.copy-of', { name }).slice(0, MAX_NAME_LENGTH);
    await addTown({ town: { ...town, name: copyName }, roles });
  }

  async function rescue(): Promise<void> {
    const content = (await townShelf.loadText(id)) ?? '';
    setRescued({ name: fileName(name, 'json'), type: 'application/json', content });
  }

  return (
    <li className="stored-town surface row">
      <div className="stored-town-title">
        <h3>{name}</h3>
        <p className="hint">{summary ? t('town.size', summary) : t('town.damaged')}</p>
      </div>
      <div className="row">
        <Button once icon={Play} onClick={() => attempt(async () => playTown(id, t, (await loadSavedTown(id)).roles))}>{t('town.play')}</Button>
        <LinkButton to={`/towns/${id}`} icon={Pencil}>
          {t('town.edit')}
        </LinkButton>
        <Button once icon={Copy} iconOnly onClick={() => attempt(copy)}>
          {t('town.copy', { name })}
        </Button>
        {(!summary || problem) && (
          <Button icon={Download} onClick={() => attempt(rescue)}>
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
          onConfirm={() => void townShelf.remove(id)}
          onClose={() => setDeleting(false)}
        >
          <p>{t('town.delete-help')}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
