import { Archive } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OutgoingFile } from '../../platform/files.ts';
import { askToKeepStorage } from '../../platform/storage.ts';
import { BACKUP, fitsLimits, readBackup, writeBackup } from '../../store/backup/backup-file.ts';
import { gatherBackup, restoreBackup, type Restored } from '../../store/backup/backup.ts';
import { Button } from '../controls/Button.tsx';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { ImportPanel } from '../controls/ImportPanel.tsx';
import { Note, ProblemNote } from '../controls/Note.tsx';
import { Page } from '../controls/Page.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useLoaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';
import { EraseEverything } from './EraseEverything.tsx';

const MOST_NAMED = 20;

function MakeBackup(): ReactElement {
  const t = useT();
  const [made, setMade] = useState<{ file: OutgoingFile; fits: boolean } | null>(null);
  const { problem, attempt } = useAttempt();

  async function make(): Promise<void> {
    const backup = await gatherBackup();
    const content = writeBackup(backup);
    const name = `uncertain-waters-backup-${new Date().toISOString().slice(0, 10)}.json`;
    setMade({
      file: { name, type: 'application/json', content },
      fits: fitsLimits(backup, new Blob([content]).size),
    });
  }

  return (
    <section className="surface stack">
      <h2>{t('backup.make')}</h2>
      <p>{t('backup.make-help')}</p>
      <ProblemNote problem={problem} />
      {made?.fits === false && <Note tone="warning">{t('backup.too-large')}</Note>}
      {made ? (
        <ExportPanel file={made.file} />
      ) : (
        <div className="row">
          <Button look="primary" icon={Archive} once onClick={() => attempt(make)}>
            {t('backup.make-button')}
          </Button>
        </div>
      )}
    </section>
  );
}

function RestoreBackup(): ReactElement {
  const t = useT();
  const [restored, setRestored] = useState<Restored | 'working' | null>(null);
  return (
    <section className="surface stack">
      <h2>{t('backup.restore')}</h2>
      <p>{t('backup.restore-help')}</p>
      <ImportPanel
        maxBytes={BACKUP.maxBytes}
        onSource={async (source) => {
          setRestored(null);
          const backup = readBackup(source);
          setRestored('working');
          setRestored(await restoreBackup(backup, t));
        }}
      />
      <output className="stack">
        {restored === 'working' && t('backup.restoring')}
        {restored !== null && restored !== 'working' && (
          <>
            <Note>{t('backup.restored', { added: restored.added, present: restored.alreadyHere })}</Note>
            {restored.unreadable.slice(0, MOST_NAMED).map(({ id, reason }, index) => (
              <Note key={index} tone="warning">
                {t('backup.unreadable', { id, reason })}
              </Note>
            ))}
            {restored.unreadable.length > MOST_NAMED && (
              <Note tone="warning">
                {t('town.sheet.more', { count: restored.unreadable.length - MOST_NAMED })}
              </Note>
            )}
          </>
        )}
      </output>
    </section>
  );
}

export function BackupScreen(): ReactElement {
  const t = useT();
  const { value: kept } = useLoaded(askToKeepStorage);
  return (
    <Page title={t('backup.title')} back="/saved" width="text">
      <Note>{t(kept ? 'backup.kept' : 'backup.not-kept')}</Note>
      <MakeBackup />
      <RestoreBackup />
      <EraseEverything />
    </Page>
  );
}
