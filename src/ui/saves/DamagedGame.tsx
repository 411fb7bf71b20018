import { useCallback, type ReactElement } from 'react';
import type { Message } from '../../i18n/message.ts';
import { jsonTextFile } from '../../platform/files.ts';
import { gameShelf } from '../../store/games/shelf.ts';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { ProblemNote } from '../controls/Note.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';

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
