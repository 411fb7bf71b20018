import { message } from '../../i18n/message.ts';
import type { Translator } from '../../i18n/translator.ts';
import { notifyOnArrival } from '../../store/notices.ts';

import './workshops.css';
import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { goTo } from '../../platform/address.ts';
import {
  adoptWorkshop,
  createWorkshop,
  listWorkshops,
  workshopShelf,
  type WorkshopRow,
} from '../../store/workshops/shelf.ts';
import { dateText } from '../../workshop/dates.ts';
import { readWorkshop, WORKSHOP } from '../../workshop/workshop-file.ts';
import { EraseEverything } from '../backup/EraseEverything.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ImportPanel } from '../controls/ImportPanel.tsx';
import { Page } from '../controls/Page.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';
import { RemoveButton } from '../controls/RemoveButton.tsx';

async function open(added: Promise<string>): Promise<void> {
  goTo(`/workshops/${await added}`);
}

async function importWorkshop(source: string, t: Translator): Promise<void> {
  const { id, fate } = await adoptWorkshop(readWorkshop(source), t);
  goTo(`/workshops/${id}`);
  if (fate) notifyOnArrival(message(`workshop.${fate}`));
}

function StoredWorkshop({ id, summary }: WorkshopRow): ReactElement {
  const t = useT();
  const title = summary?.title || t('workshop.untitled');
  const facts = summary
    ? [
        summary.place,
        dateText(summary.date, t.locale),
        t('workshop.result-count', { count: summary.results }),
      ]
    : [];
  return (
    <li className="stored-workshop surface">
      <a href={`#/workshops/${id}`}>
        <strong>{title}</strong>
        <span className="hint">{facts.filter(Boolean).join(' · ')}</span>
      </a>
      <RemoveButton what={title} onRemove={() => void workshopShelf.remove(id)} />
    </li>
  );
}

export function WorkshopsScreen(): ReactElement {
  const t = useT();
  const [importing, setImporting] = useState(false);
  const { value: rows = [] } = useLoaded(listWorkshops, workshopShelf.subscribe);
  return (
    <Page title={t('workshop.list-title')} back="/facilitate" width="text">
      <p>{t('workshop.intro')}</p>
      <div className="row">
        <Button once look="primary" icon={Plus} onClick={() => void open(createWorkshop())}>
          {t('workshop.new')}
        </Button>
        <Button icon={FolderOpen} onClick={() => setImporting(true)}>
          {t('workshop.open-file')}
        </Button>
      </div>
      <ul className="plain-list stack">
        {rows.map((row) => (
          <StoredWorkshop key={row.id} {...row} />
        ))}
      </ul>
      <p className="hint">{t('workshop.privacy')}</p>
      <EraseEverything />
      {importing && (
        <Dialog title={t('workshop.open-file')} onClose={() => setImporting(false)}>
          <ImportPanel maxBytes={WORKSHOP.maxBytes} onText={(source) => importWorkshop(source, t)} />
        </Dialog>
      )}
    </Page>
  );
}
