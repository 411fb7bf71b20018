import { Trash2, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OutgoingFile } from '../../kit/browser/files.ts';
import { loadedKeys } from '../../kit/words/registry.ts';
import { languageShelf, loadPack, removeLanguage } from './shelf.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ConfirmDialog } from '../../kit/controls/ConfirmDialog.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { ExportPanel } from '../../kit/controls/ExportPanel.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useAttempt } from '../../kit/controls/useAttempt.ts';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useT } from '../../kit/controls/useT.ts';
import { sheetFile } from './sheet-file.ts';
import '../words.ts';

function AddedLanguage({ id, name, texts }: { id: string; name: string; texts: number }): ReactElement {
  const t = useT();
  const { problem, attempt } = useAttempt();
  const [file, setFile] = useState<OutgoingFile | null>(null);
  const [removing, setRemoving] = useState(false);
  const [exportLabel, removeLabel] = [
    t('languages.export-named', { name }),
    t('languages.remove-named', { name }),
  ];
  return (
    <li>
      <div className="added-language">
        <p>
          <strong>{name}</strong>{' '}
          <span className="hint">
            {t('languages.progress', { count: texts, total: loadedKeys().length })}
          </span>
        </p>
        <Button
          icon={Upload}
          iconOnly
          onClick={() => attempt(async () => setFile(sheetFile(await loadPack(id))))}
        >
          {exportLabel}
        </Button>
        <Button icon={Trash2} iconOnly onClick={() => setRemoving(true)}>
          {removeLabel}
        </Button>
      </div>
      <ProblemNote problem={problem} />
      {file && (
        <Dialog title={exportLabel} onClose={() => setFile(null)}>
          <ExportPanel file={file} />
        </Dialog>
      )}
      {removing && (
        <ConfirmDialog
          title={removeLabel}
          confirmLabel={t('common.delete')}
          onConfirm={() => attempt(() => removeLanguage(id))}
          onClose={() => setRemoving(false)}
        >
          <p>{t('languages.remove-help')}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}

export function AddedLanguages(): ReactElement | null {
  const t = useT();
  const { value: rows = [] } = useLoaded(languageShelf.list, languageShelf.subscribe);
  if (rows.length === 0) return null;
  return (
    <section className="surface stack">
      <h3>{t('languages.added')}</h3>
      <ul className="plain-list stack">
        {rows.map(({ id, summary }) => (
          <AddedLanguage
            key={id}
            id={id}
            name={summary?.name ?? t('languages.damaged')}
            texts={summary?.texts ?? 0}
          />
        ))}
      </ul>
    </section>
  );
}
