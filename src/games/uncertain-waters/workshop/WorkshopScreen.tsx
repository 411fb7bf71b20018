import '../../../shell/workshop/workshops.css';
import { useCallback, useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { jsonTextFile } from '../../../kit/browser/files.ts';
import { openTab, TABS, useOpenTab } from './store/open-tab.ts';
import { workshopSession, type Editing } from './store/session.ts';
import { workshopShelf } from './store/shelf.ts';
import { unreadText } from './model/workshop-file.ts';
import { ExportPanel } from '../../../kit/controls/ExportPanel.tsx';
import { Choices } from '../../../kit/controls/fields.tsx';
import { Note, ProblemNote } from '../../../kit/controls/Note.tsx';
import { Page } from '../../../kit/controls/Page.tsx';
import { useLoaded } from '../../../kit/controls/useLoaded.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { PeopleTab } from '../../../shell/workshop/PeopleTab.tsx';
import { PlanTab } from '../../../shell/workshop/PlanTab.tsx';
import { ReportTab } from './tabs/ReportTab.tsx';
import { ResultsTab } from './tabs/ResultsTab.tsx';
import { SetUpTab } from './tabs/SetUpTab.tsx';

function TownPlan(editing: Editing): ReactElement {
  const locations = Object.values(editing.workshop.scenario?.town?.locations ?? {});
  return <PlanTab {...editing} places={[...new Set(locations.flatMap(({ name }) => name || []))]} />;
}

const CONTENTS = {
  'set-up': SetUpTab,
  people: PeopleTab,
  results: ResultsTab,
  plan: TownPlan,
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
