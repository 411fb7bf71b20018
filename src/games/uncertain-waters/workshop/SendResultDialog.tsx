import { useMemo, useState, type ReactElement } from 'react';
import { jsonFile } from '../../../kit/browser/files.ts';
import { readTabValue, writeTabValue } from '../../../kit/browser/preferences.ts';
import type { Game } from '../rules/record/game.ts';
import { gameForSharing } from './model/private-words.ts';
import { resultText, toResultDocument } from './model/result-file.ts';
import { Dialog } from '../../../kit/controls/Dialog.tsx';
import { ExportPanel } from '../../../kit/controls/ExportPanel.tsx';
import { Field, Switch } from '../../../kit/controls/fields.tsx';
import { Select } from '../../../kit/controls/Select.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { NoteTicks, WordsLeaving } from './privacy.tsx';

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
  const [sitting, setSitting] = useState(0);
  const [ticked, setTicked] = useState<number[]>([]);
  const { document, file, text } = useMemo(() => {
    const arrival = {
      game: names ? game : gameForSharing(game, ticked),
      table,
      sitting: (table && sitting) || undefined,
    };
    const title = `${table ? t('workshop.table', { table }) : t('app.name')} ${game.id.slice(-ID_SHOWN)}`;
    const result = toResultDocument(arrival);
    return { document: result, file: jsonFile(title, result), text: resultText(arrival) };
  }, [game, names, ticked, table, sitting, t]);
  const sittings = [0, 1, 2, 3].map((value) => ({
    value,
    label: value ? t('workshop.sitting', { sitting: value }) : t('workshop.answer.unsure'),
  }));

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
      {table && !game.options.whatIf && (
        <Select label={t('workshop.which-game')} value={sitting} options={sittings} onChange={setSitting} />
      )}
      <Switch label={t('workshop.with-names')} value={names} onChange={setNames} />
      {!names && (
        <NoteTicks label={t('workshop.tick-notes')} game={game} ticked={ticked} onChange={setTicked} />
      )}
      <WordsLeaving document={document} />
      <ExportPanel file={file} asText={text} />
    </Dialog>
  );
}
