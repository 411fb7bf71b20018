import type { ComponentProps, ReactElement } from 'react';
import type { SavedTown } from '../../edition/towns/saved-town.ts';
import { codeOf, useSetupDraft } from '../../store/setup/draft.ts';
import { ShareButton } from './ShareButton.tsx';

type ShareTownProps = SavedTown & Omit<ComponentProps<typeof ShareButton>, 'scenario'>;

/** A town goes out with the edition, difficulty and seed that Play would give it, so both tables get one deal. */
export function ShareTown({ town, roles, ...look }: ShareTownProps): ReactElement {
  const draft = useSetupDraft();
  return (
    <ShareButton scenario={{ edition: draft.edition, town, code: { ...codeOf(draft), roles } }} {...look} />
  );
}
