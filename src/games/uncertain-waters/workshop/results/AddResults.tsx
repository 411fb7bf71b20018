import { ClipboardPaste, Keyboard, MapPin, Tablet } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { readText } from '../../../../kit/browser/read-file.ts';
import { reasonOf } from '../../../../kit/files/problem.ts';
import { listOf } from '../../../../kit/words/message.ts';
import { MAX_SAVE_BYTES } from '../../../../shell/saves/model/save-file.ts';
import { gameShelf } from '../../../../shell/saves/shelf.ts';
import type { Arrival } from '../model/merge.ts';
import { mergeArrivals, type Delivery, type Receipt } from '../model/receipts.ts';
import { readArrival, splitMessages } from '../model/result-file.ts';
import { tableName } from '../model/workshop.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { FileButton } from '../../../../kit/controls/FileButton.tsx';
import { Note } from '../../../../kit/controls/Note.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { Panel } from '../../../../shell/workshop/form.tsx';
import type { Editing } from '../store/session.ts';
import { CountsDialog } from './CountsDialog.tsx';
import { DeviceGamesDialog } from './DeviceGamesDialog.tsx';
import { PasteDialog } from './PasteDialog.tsx';
import { PaperDialog } from './PaperDialog.tsx';
import '../words.ts';

async function deliver(source: string, read: () => Arrival | Promise<Arrival>): Promise<Delivery> {
  try {
    return { source, arrival: await read() };
  } catch (error) {
    return { source, problem: reasonOf(error) };
  }
}

export function AddResults({ workshop, change }: Editing): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<'paste' | 'device' | 'counts' | 'paper' | null>(null);
  const [receipts, setReceipts] = useState<readonly Receipt[]>([]);
  const close = (): void => setDialog(null);
  const awaited = workshop.tables
    .map((_, at) => at + 1)
    .filter((table) => !workshop.results.some((result) => result.table === table));

  async function receive(coming: readonly Promise<Delivery>[]): Promise<void> {
    close();
    const deliveries = await Promise.all(coming);
    change((now) => {
      const merged = mergeArrivals(now, deliveries);
      setReceipts(merged.receipts);
      return merged.workshop;
    });
  }

  const fromFile = (file: File): Promise<Delivery> =>
    deliver(file.name, async () => readArrival(await readText(file, MAX_SAVE_BYTES)));
  const fromText = (text: string, at: number): Promise<Delivery> =>
    deliver(t('workshop.pasted', { number: at + 1 }), () => readArrival(text));

  return (
    <Panel title={t('workshop.collect')} hint={t('workshop.collect-help')}>
      <div className="row">
        <FileButton
          multiple
          label={t('workshop.choose-files')}
          onFiles={(files) => void receive(files.map(fromFile))}
        />
        <Button icon={ClipboardPaste} onClick={() => setDialog('paste')}>
          {t('workshop.paste')}
        </Button>
        <Button icon={Tablet} onClick={() => setDialog('device')}>
          {t('workshop.from-device')}
        </Button>
        {workshop.scenario && (
          <Button icon={MapPin} onClick={() => setDialog('paper')}>
            {t('paper.enter')}
          </Button>
        )}
        <Button icon={Keyboard} onClick={() => setDialog('counts')}>
          {t('workshop.type-counts')}
        </Button>
      </div>
      <div className="workshop-receipts stack" aria-live="polite">
        {receipts.map(({ source, text, refused }, at) => {
          const line = (
            <>
              <strong>{source}:</strong> {t.say(text)}
            </>
          );
          return refused ? (
            <Note key={at} tone="warning">
              {line}
            </Note>
          ) : (
            <p key={at}>{line}</p>
          );
        })}
        {awaited.length > 0 && (
          <p className="hint">
            {t('workshop.awaited', { tables: listOf(awaited.map((table) => tableName(workshop, table))) })}
          </p>
        )}
      </div>
      {dialog === 'paste' && (
        <PasteDialog onText={(text) => void receive(splitMessages(text).map(fromText))} onClose={close} />
      )}
      {dialog === 'device' && (
        <DeviceGamesDialog
          onGames={(games) =>
            void receive(
              games.map(({ id, title }) =>
                deliver(title, async () => readArrival((await gameShelf.loadText(id)) ?? '')),
              ),
            )
          }
          onClose={close}
        />
      )}
      {dialog === 'paper' && workshop.scenario && (
        <PaperDialog workshop={workshop} change={change} scenario={workshop.scenario} onClose={close} />
      )}
      {dialog === 'counts' && <CountsDialog workshop={workshop} change={change} onClose={close} />}
    </Panel>
  );
}
