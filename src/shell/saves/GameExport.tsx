import { useState, type ReactElement } from 'react';
import { jsonFile } from '../../kit/browser/files.ts';
import { stateOf, type Game } from '../../games/uncertain-waters/rules/record/game.ts';
import { toSavedGame } from './model/saved-game.ts';
import { toTranscript } from '../../games/uncertain-waters/rules/record/write-transcript.ts';
import { ExportPanel } from '../../kit/controls/ExportPanel.tsx';
import { Choices } from '../../kit/controls/fields.tsx';
import { Note } from '../../kit/controls/Note.tsx';
import { useT } from '../../kit/controls/useT.ts';

const FORMS = ['saved', 'transcript'] as const;

export function GameExport({ game }: { game: Game }): ReactElement {
  const t = useT();
  const [form, setForm] = useState<(typeof FORMS)[number]>('saved');
  const title = game.name || `${t('app.name')} ${game.code ?? ''}`;
  const options = FORMS.map((value) => ({ value, label: t(`export.form.${value}`) }));

  return (
    <>
      {game.earlierEntries.length === 0 && (
        <Choices label={t('export.form')} value={form} options={options} onChange={setForm} />
      )}
      <p>{t(`export.form.${form}.help`)}</p>
      {stateOf(game).phase !== 'over' && <Note tone="warning">{t('export.reveals-deck')}</Note>}
      <ExportPanel
        key={form}
        file={
          form === 'saved'
            ? jsonFile(title, toSavedGame(game))
            : jsonFile(`${title} transcript`, toTranscript(game))
        }
      />
    </>
  );
}
