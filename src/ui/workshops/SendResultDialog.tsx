import { useMemo, useState, type ReactElement } from 'react';
import { jsonFile } from '../../platform/files.ts';
import { readTabValue, writeTabValue } from '../../platform/preferences.ts';
import type { Game } from '../../record/game.ts';
import { gameWithoutNames } from '../../workshop/anonymous.ts';
import { resultText, toResultDocument } from '../../workshop/result-file.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { ExportPanel } from '../controls/ExportPanel.tsx';
import { Field, Switch } from '../controls/fields.tsx';
import { useT } from '../controls/useT.ts';

const TABLES = Array.from({ length: 30 }, (_, at) => at + 1);
/** Enough of a game's id to keep a table's two files apart in one folder. */
const ID_SHOWN = 4;

/** A table's second game would otherwise arrive as another table's first. */
function lastTable(): number | undefined {
  const last = readTabValue('workshop-table');
  return TABLES.find((number) => number === last);
}

export function SendResultDialog({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const t = useT();
  const [table, setTable] = useState(lastTable);
  const [names, setNames] = useState(false);
  const { file, text } = useMemo(() => {
    const arrival = { game: names ? game : gameWithoutNames(game, t), table };
    const title = `${table ? t('workshop.table', { table }) : t('app.name')} ${game.id.slice(-ID_SHOWN)}`;
    return { file: jsonFile(title, toResultDocument(arrival)), text: resultText(arrival) };
  }, [game, names, table, t]);

  function chooseTable(chosen: number): void {
    setTable(chosen || undefined);
    writeTabValue('workshop-table', chosen);
  }

  return (
    <Dialog title={t('workshop.send')} onClose={onClose}>
      <p>{t('workshop.send-help')}</p>
      <Field label={t('workshop.your-table')}>
        <select value={table ?? ''} onChange={({ target }) => chooseTable(Number(target.value))}>
          <option value="">{t('workshop.answer.unsure')}</option>
          {TABLES.map((number) => (
            <option key={number} value={number}>
              {t('workshop.table', { table: number })}
            </option>
          ))}
        </select>
      </Field>
      <Switch label={t('workshop.with-names')} value={names} onChange={setNames} />
      <ExportPanel file={file} asText={text} />
    </Dialog>
  );
}
