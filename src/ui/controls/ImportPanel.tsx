import { useState, type ReactElement } from 'react';
import type { Source } from '../../files/json.ts';
import { readFile } from '../../platform/files.ts';
import { Button } from './Button.tsx';
import { Field } from './fields.tsx';
import { FileButton } from './FileButton.tsx';
import { ProblemNote } from './Note.tsx';
import { useAttempt } from './useAttempt.ts';
import { useT } from './useT.ts';

interface ImportPanelProps {
  readonly maxBytes: number;
  /** Whatever it throws is shown as the reason. */
  readonly onSource: (source: Source) => unknown;
}

/** Takes one file, or its text pasted in. */
export function ImportPanel({ maxBytes, onSource }: ImportPanelProps): ReactElement {
  const t = useT();
  const [pasted, setPasted] = useState('');
  const { problem, attempt } = useAttempt();
  return (
    <div className="stack">
      <div className="row">
        <FileButton
          label={t('import.choose')}
          onFiles={([file]) => file && attempt(async () => onSource(await readFile(file, maxBytes)))}
        />
      </div>
      <Field label={t('import.paste')}>
        <textarea rows={3} value={pasted} onChange={({ target }) => setPasted(target.value)} />
      </Field>
      {pasted.trim() !== '' && (
        <Button once onClick={() => attempt(() => onSource(pasted))}>
          {t('import.open-pasted')}
        </Button>
      )}
      <ProblemNote problem={problem} />
    </div>
  );
}
