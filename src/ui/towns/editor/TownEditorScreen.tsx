import { useCallback, type ReactElement } from 'react';
import { openTown, useTownDraft } from '../../../store/towns/draft.ts';
import { townShelf } from '../../../store/towns/shelf.ts';
import { ProblemNote } from '../../controls/Note.tsx';
import { Page } from '../../controls/Page.tsx';
import { useLoaded } from '../../controls/useLoaded.ts';
import { useT } from '../../controls/useT.ts';
import { TownEditor } from './TownEditor.tsx';

export function TownEditorScreen({ id }: { id: string }): ReactElement {
  const t = useT();
  const { problem } = useLoaded(
    useCallback(() => openTown(id), [id]),
    townShelf.subscribeToOtherTabs,
  );
  const { draft } = useTownDraft();
  if (!problem && draft?.id === id) return <TownEditor draft={draft} />;
  return (
    <Page title={t('town.editor')} back="/towns" width="text">
      <ProblemNote problem={problem} />
    </Page>
  );
}
