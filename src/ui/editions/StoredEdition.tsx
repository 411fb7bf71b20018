import { Copy, Pencil, Play, Trash2, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../../edition/edition-schema.ts';
import { jsonFile, type OutgoingFile } from '../../platform/files.ts';
import { addEdition, editionShelf, loadEdition, type EditionRow } from '../../store/editions.ts';
import { playEdition } from '../../store/setup-scenario.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { ProblemNote } from '../controls/Note.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useT } from '../controls/useT.ts';
import { editionFile } from './edition-export.ts';

export function StoredEdition({ id, summary }: EditionRow): ReactElement {
  const t = useT();
  const [deleting, setDeleting] = useState(false);
  const [file, setFile] = useState<OutgoingFile | null>(null);
  const { problem, attempt } = useAttempt();
  const name = summary?.name || t('edition.unnamed');

  async function copy(): Promise<void> {
    await addEdition({
      ...(await loadEdition(id)),
      name: t('town.copy-of', { name }).slice(0, MAX_NAME_LENGTH),
    });
  }

  /** A damaged edition goes out as it is stored, to be mended by hand. */
  async function exportFile(): Promise<void> {
    const content = (await editionShelf.loadText(id)) ?? '';
    setFile(await loadEdition(id).then(editionFile, () => ({ ...jsonFile(name, null), content })));
  }

  return (
    <li className="surface edition-line">
      <h2>{name}</h2>
      <div className="row">
        <Button once icon={Play} onClick={() => attempt(() => playEdition(id))}>
          {t('town.play')}
        </Button>
        <LinkButton to={`/editions/${id}`} icon={Pencil}>
          {t('town.edit')}
        </LinkButton>
        <Button icon={Upload} onClick={() => attempt(exportFile)}>
          {t('common.export')}
        </Button>
        <Button once icon={Copy} iconOnly onClick={() => attempt(copy)}>
          {t('town.copy', { name })}
        </Button>
        <Button look="danger" icon={Trash2} iconOnly onClick={() => setDeleting(true)}>
          {t('town.delete', { name })}
        </Button>
      </div>
      <ProblemNote problem={problem} />
      {file && (
        <Dialog title={name} onClose={() => setFile(null)}>
          <ExportPanel file={file} />
        </Dialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={t('town.delete', { name })}
          confirmLabel={t('common.delete')}
          onConfirm={() => void editionShelf.remove(id)}
          onClose={() => setDeleting(false)}
        >
          <p>{t('edition.delete-help')}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
