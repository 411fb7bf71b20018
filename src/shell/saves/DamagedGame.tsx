import { useCallback, type ReactElement } from 'react';
import type { Message } from '../../kit/words/message.ts';
import { jsonTextFile } from '../../kit/browser/files.ts';
import { gameShelf } from './shelf.ts';
import { ExportPanel } from '../../kit/controls/ExportPanel.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useT } from '../../kit/controls/useT.ts';

/** Says why a stored game does not open, and offers whatever is stored of it. */
export function DamagedGame({ id, problem }: { id: string; problem: Message }): ReactElement {
  const t = useT();
  const { value: content } = useLoaded(useCallback(() => gameShelf.loadText(id), [id]));
  return (
    <>
      <ProblemNote problem={problem} />
      {typeof content === 'string' && (
        <>
          <p>{t('saves.damaged-help')}</p>
          <ExportPanel file={jsonTextFile(t('saves.damaged'), content)} />
        </>
      )}
    </>
  );
}
