import './saves.css';
import { Archive, FolderInput } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Source } from '../../files/json.ts';
import { goTo } from '../../platform/address.ts';
import { MAX_GAME_BYTES } from '../../record/read-game.ts';
import { gameShelf, importGame } from '../../store/games/shelf.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ImportPanel } from '../controls/ImportPanel.tsx';
import { Page } from '../controls/Page.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';
import { SavedGameRow } from './SavedGameRow.tsx';

async function importAndOpen(source: Source): Promise<void> {
  goTo(`/game/${(await importGame(source)).id}`);
}

export function SavedGamesScreen(): ReactElement {
  const t = useT();
  const { value: rows } = useLoaded(gameShelf.list, gameShelf.subscribe);
  const [importing, setImporting] = useState(false);
  // Damaged entries have no date, and come first so that they are noticed.
  const newestFirst = [...(rows ?? [])].sort(
    (a, b) => (b.summary?.updatedAt ?? Number.MAX_VALUE) - (a.summary?.updatedAt ?? Number.MAX_VALUE),
  );
  const importButton = (
    <Button look="primary" icon={FolderInput} onClick={() => setImporting(true)}>
      {t('common.import')}
    </Button>
  );

  return (
    <Page title={t('saves.title')} width="text" actions={importButton}>
      {rows?.length === 0 && <p>{t('saves.none')}</p>}
      <div className="saves-backup">
        <p className="hint">{t('backup.reminder')}</p>
        <LinkButton to="/backup" icon={Archive}>
          {t('backup.title')}
        </LinkButton>
      </div>
      <ul className="plain-list saved-games">
        {newestFirst.map((row) => (
          <SavedGameRow key={row.id} {...row} />
        ))}
      </ul>
      {importing && (
        <Dialog title={t('saves.import')} onClose={() => setImporting(false)}>
          <p>{t('saves.import-help')}</p>
          <ImportPanel maxBytes={MAX_GAME_BYTES} onSource={importAndOpen} />
        </Dialog>
      )}
    </Page>
  );
}
