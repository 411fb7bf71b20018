/** The parts of the setup screen that deal with editions and sharing. */

import type { ReactElement } from 'react';
import { philippines } from '../../edition/philippines.ts';
import { floodShortage } from '../../edition/scenario.ts';
import { message } from '../../i18n/message.ts';
import { editionShelf } from '../../store/editions/shelf.ts';
import { useSetupDraft } from '../../store/setup/draft.ts';
import {
  chooseEdition,
  chosenEditionId,
  draftedScenario,
  refreshEdition,
} from '../../store/setup/scenario.ts';
import { ProblemNote } from '../controls/Note.tsx';
import { useAttempt } from '../controls/useAttempt.ts';
import { useLoaded } from '../controls/useLoaded.ts';
import { EditionPicker } from '../editions/EditionPicker.tsx';
import { EditionsLink } from '../editions/EditionsLink.tsx';
import { OpenScenarioLink } from './OpenScenarioLink.tsx';
import { ScenarioTags } from './ScenarioTags.tsx';
import { ShareButton } from './ShareButton.tsx';

/** Stays in view while the choices behind it are folded away. */
export function ScenarioStatus(): ReactElement | null {
  const draft = useSetupDraft();
  useLoaded(refreshEdition, editionShelf.subscribe);
  const reason = floodShortage(draft.edition, draft.difficulty);
  if (draft.edition === philippines && !draft.town && !draft.sharedCode) return null;
  return (
    <>
      <p className="row">
        <ScenarioTags {...draftedScenario(draft)} />
      </p>
      <ProblemNote problem={reason && message('edition.choose-other-floods', { reason })} />
    </>
  );
}

export function ScenarioOptions(): ReactElement {
  const draft = useSetupDraft();
  const { problem, attempt } = useAttempt();
  return (
    <>
      <EditionPicker value={chosenEditionId(draft)} onChange={(id) => attempt(() => chooseEdition(id))} />
      <ProblemNote problem={problem} />
      <div className="row">
        <EditionsLink />
        <ShareButton scenario={draftedScenario(draft)} />
        <OpenScenarioLink />
      </div>
    </>
  );
}
