import { useState, type ReactElement } from 'react';
import { askToKeepStorage, forgetsAfterAWeek } from '../../kit/browser/storage.ts';
import { sameJson } from '../../kit/files/values.ts';
import { BACKUP, readBackup } from './backup-file.ts';
import { restoreBackup, type Restored } from './backup.ts';
import { changeSettings, toSettings, useSettings, type Settings } from '../settings/settings.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ImportPanel } from '../../kit/controls/ImportPanel.tsx';
import { Note } from '../../kit/controls/Note.tsx';
import { Page } from '../../kit/controls/Page.tsx';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useT } from '../../kit/controls/useT.ts';
import { EraseEverything } from './EraseEverything.tsx';
import { MakeBackup } from './MakeBackup.tsx';

const MOST_NAMED = 20;

function RestoreBackup({ onBegin }: { onBegin: () => void }): ReactElement {
  const t = useT();
  const [restored, setRestored] = useState<(Restored & { settings: Settings }) | null>(null);
  const [progress, setProgress] = useState<{ done: number; total: number } | null>(null);
  const settings = useSettings();

  async function restore(text: string): Promise<void> {
    setRestored(null);
    const backup = readBackup(text);
    const total = backup.items.length;
    onBegin();
    const result = await restoreBackup(backup, t, (done) => done % 10 === 0 && setProgress({ done, total }));
    setProgress(null);
    setRestored({ ...result, settings: toSettings(backup.settings) });
  }
  return (
    <section className="surface stack">
      <h2>{t('backup.restore')}</h2>
      <p>{t('backup.restore-help')}</p>
      {progress ? (
        <label className="stack">
          {t('backup.restoring', progress)}
          <progress value={progress.done} max={progress.total} />
        </label>
      ) : (
        <ImportPanel maxBytes={BACKUP.maxBytes} onText={restore} />
      )}
      <output className="stack">
        {restored && (
          <>
            <Note>{t('backup.restored', { added: restored.added, present: restored.alreadyHere })}</Note>
            {restored.notStored > 0 && (
              <Note tone="warning">{t('backup.not-stored', { count: restored.notStored })}</Note>
            )}
            {!sameJson(restored.settings, settings) && (
              <div className="row">
                <p>{t('backup.settings-kept')}</p>
                <Button once onClick={() => changeSettings(restored.settings)}>
                  {t('backup.take-settings')}
                </Button>
              </div>
            )}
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
  const [asked, setAsked] = useState(false);
  return (
    <Page title={t('backup.title')} back="/saved" width="text">
      <Note>{t(forgetsAfterAWeek() ? 'backup.safari' : kept ? 'backup.kept' : 'backup.not-kept')}</Note>
      <MakeBackup asked={asked} onAsk={() => setAsked(true)} />
      <RestoreBackup onBegin={() => setAsked(false)} />
      <EraseEverything />
    </Page>
  );
}
