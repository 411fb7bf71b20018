import { Archive } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { MEGABYTE } from '../../kit/files/text.ts';
import type { OutgoingFile } from '../../kit/browser/files.ts';
import { onStorageChange } from '../../kit/browser/storage.ts';
import { writeBackup } from './backup-file.ts';
import { gatherBackup } from './backup.ts';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ExportPanel } from '../../kit/controls/ExportPanel.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useT } from '../../kit/controls/useT.ts';

/** Whatever may have changed since a backup was made. A hidden tab can miss the news. */
function onAnyChange(listener: () => void): () => void {
  const stops = [onStorageChange(listener), useSettings.subscribe(listener)];
  document.addEventListener('visibilitychange', listener);
  return () => {
    for (const stop of stops) stop();
    document.removeEventListener('visibilitychange', listener);
  };
}

async function backupFiles(): Promise<OutgoingFile[]> {
  const parts = writeBackup(await gatherBackup());
  const stem = `uncertain-waters-backup-${new Date().toISOString().slice(0, 10)}`;
  return Promise.all(
    parts.map(async (part, at) => ({
      name: parts.length > 1 ? `${stem}-part-${at + 1}.json` : `${stem}.json`,
      type: 'application/json',
      content: part.size > MOST_COPIED ? part : await part.text(),
    })),
  );
}

/** A text box with more than this freezes the page. */
const MOST_COPIED = 5 * MEGABYTE;

/** It is made again after every change, and nothing is offered meanwhile. */
function CurrentBackup(): ReactElement {
  const t = useT();
  const [changes, setChanges] = useState(0);
  useEffect(() => onAnyChange(() => setChanges((count) => count + 1)), []);
  return <BackupFiles key={changes} waiting={t('common.loading')} />;
}

function BackupFiles({ waiting }: { waiting: string }): ReactElement {
  const { value: files, problem } = useLoaded(backupFiles);
  return (
    <>
      <ProblemNote problem={problem} />
      {!files && !problem && <output>{waiting}</output>}
      {files?.map((file) => (
        <ExportPanel key={file.name} file={file} />
      ))}
    </>
  );
}

export function MakeBackup({ asked, onAsk }: { asked: boolean; onAsk: () => void }): ReactElement {
  const t = useT();
  return (
    <section className="surface stack">
      <h2>{t('backup.make')}</h2>
      <p>{t('backup.make-help')}</p>
      {asked ? (
        <CurrentBackup />
      ) : (
        <div className="row">
          <Button look="primary" icon={Archive} once onClick={onAsk}>
            {t('backup.make-button')}
          </Button>
        </div>
      )}
    </section>
  );
}
