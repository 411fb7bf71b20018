import './workshops.css';
import { useCallback, useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { jsonTextFile } from '../../platform/files.ts';
import { openTab, TABS, useOpenTab } from '../../store/workshops/open-tab.ts';
import { workshopSession } from '../../store/workshops/session.ts';
import { workshopShelf } from '../../store/workshops/shelf.ts';
import { unreadText } from '../../workshop/workshop-file.ts';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { Choices } from '../controls/fields.tsx';
import { Note, ProblemNote } from '../controls/Note.tsx';
import { Page } from '../controls/Page.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';
import { PeopleTab } from './tabs/PeopleTab.tsx';
import { PlanTab } from './tabs/PlanTab.tsx';
import { ReportTab } from './tabs/ReportTab.tsx';
import { ResultsTab } from './tabs/ResultsTab.tsx';
import { SetUpTab } from './tabs/SetUpTab.tsx';

const CONTENTS = {
  'set-up': SetUpTab,
  people: PeopleTab,
  results: ResultsTab,
  plan: PlanTab,
  report: ReportTab,
};

/** A workshop that does not open can still be taken out as it is stored. */
function StoredText({ id }: { id: string }): ReactElement | null {
  const t = useT();
  const { value: content } = useLoaded(useCallback(() => workshopShelf.loadText(id), [id]));
  return content ? <ExportPanel file={jsonTextFile(t('workshop.untitled'), content)} /> : null;
}

export function WorkshopScreen({ id }: { id: string }): ReactElement {
  const t = useT();
  const { store, change, follow } = useMemo(() => workshopSession(id), [id]);
  const { workshop, problem, saved } = useStore(store);
  const tab = useOpenTab(id);
  const Content = CONTENTS[tab];
  useEffect(follow, [follow]);

  return (
    <Page title={t('workshop.screen-title')} back="/workshops">
      <ProblemNote problem={problem} />
      {problem && <StoredText id={id} />}
      {workshop && (
        <div className="workshop stack" data-saved={saved}>
          <p className="workshop-title ellipsis">{workshop.title || t('workshop.untitled')}</p>
          <Choices
            hideLabel
            label={t('workshop.tabs')}
            value={tab}
            options={TABS.map((value, at) => ({ value, label: `${at + 1}. ${t(`workshop.tab.${value}`)}` }))}
            onChange={(chosen) => openTab(id, chosen)}
          />
          {tab !== 'results' &&
            workshop.setAside?.map((unread) => (
              <Note key={unread.id} tone="warning">
                {t.say(unreadText(unread))}
              </Note>
            ))}
          <Content workshop={workshop} change={change} />
        </div>
      )}
    </Page>
  );
}
