import { Pencil, Trash2, Upload } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { ShelfRow } from '../../kit/browser/shelf.ts';
import type { GameSummary } from './summary.ts';
import { gameShelf, loadGame, renameGame } from './shelf.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ConfirmDialog } from '../../kit/controls/ConfirmDialog.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { useLoaded } from '../../kit/controls/useLoaded.ts';
import { useT } from '../../kit/controls/useT.ts';
import { DamagedGame } from './DamagedGame.tsx';
import { gameMarks, gameProgress, gameTitle } from './game-labels.ts';
import { GameExport } from './GameExport.tsx';
import { RenameDialog } from './RenameDialog.tsx';

function StoredGameExport({ id }: { id: string }): ReactElement | null {
  const { value: opened, problem } = useLoaded(useCallback(() => loadGame(id), [id]));
  if (problem) return <DamagedGame id={id} problem={problem} />;
  return opened ? <GameExport {...opened} /> : null;
}

export function SavedGameRow({ id, summary }: ShelfRow<GameSummary>): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<'rename' | 'export' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const title = summary ? t.say(gameTitle(summary)) : t('saves.damaged');

  return (
    <li className="saved-game">
      <a href={`#/game/${id}`}>
        <strong className="ellipsis">{title}</strong>
        {summary && (
          <span className="hint">
            {t.say(gameProgress(summary))} · {t('saves.when', { time: summary.updatedAt })}
            {summary.code && ` · ${summary.code}`}
          </span>
        )}
        {summary && <span className="hint">{gameMarks(id, summary).map(t.say).join(' · ')}</span>}
      </a>
      {summary && (
        <Button look="quiet" icon={Pencil} iconOnly onClick={() => setDialog('rename')}>
          {t('saves.rename-named', { title })}
        </Button>
      )}
      <Button look="quiet" icon={Upload} iconOnly onClick={() => setDialog('export')}>
        {t('saves.export-named', { title })}
      </Button>
      <Button look="quiet" icon={Trash2} iconOnly onClick={() => setDialog('delete')}>
        {t('saves.delete-named', { title })}
      </Button>

      {dialog === 'rename' && (
        <RenameDialog name={summary?.name ?? ''} onRename={(name) => renameGame(id, name)} onClose={close} />
      )}
      {dialog === 'export' && (
        <Dialog title={t('export.game')} onClose={close}>
          <StoredGameExport id={id} />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('saves.delete')}
          confirmLabel={t('common.delete')}
          onConfirm={() => void gameShelf.remove(id)}
          onClose={close}
        >
          <p>{t('saves.delete-help', { title })}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
