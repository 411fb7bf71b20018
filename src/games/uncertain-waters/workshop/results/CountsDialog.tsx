import { useState, type ComponentProps, type FormEvent, type ReactElement } from 'react';
import { EDITION_LIMITS, MAX_SPACES } from '../../rules/edition/edition-schema.ts';
import { Problem } from '../../../../kit/files/problem.ts';
import { freshId } from '../../../../kit/browser/ids.ts';
import { withSummary } from '../model/merge.ts';
import { whyImpossible } from '../model/paper-counts.ts';
import { freeTable } from '../model/slots.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { Field } from '../../../../kit/controls/fields.tsx';
import { ProblemNote } from '../../../../kit/controls/Note.tsx';
import { useAttempt } from '../../../../kit/controls/useAttempt.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import { useUnsent } from '../../../../kit/controls/useUnsent.ts';
import type { Editing } from '../store/session.ts';
import { TableSelect } from './TableSelect.tsx';
import '../words.ts';
import '../../common/model/words.ts';

const CONDITIONS = ['resilient', 'open', 'destroyed'] as const;
const FIELDS = [...CONDITIONS, 'development'] as const;
type FieldName = (typeof FIELDS)[number];

/** The final counts of a table that played on paper. */
export function CountsDialog({ workshop, change, onClose }: Editing & { onClose: () => void }): ReactElement {
  const t = useT();
  const [table, setTable] = useState(freeTable(workshop));
  const { problem, attempt } = useAttempt();
  const [typed, type] = useUnsent<FieldName>(`counts/${workshop.id}`);
  const { scenario } = workshop;
  const track = scenario?.edition.development ?? { min: -EDITION_LIMITS.score, max: EDITION_LIMITS.score };
  const counts = {
    resilient: Number(typed('resilient')),
    open: Number(typed('open')),
    destroyed: Number(typed('destroyed')),
    development: typed('development') === '' ? null : Number(typed('development')),
  };

  function numberField(name: FieldName): ComponentProps<'input'> {
    return {
      type: 'number',
      value: typed(name),
      onChange: ({ target }) => type(name, target.value),
    };
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    attempt(() => {
      const reason = whyImpossible(workshop, counts);
      if (reason) throw new Problem(reason.key, reason.params);
      const id = freshId();
      change((now) => withSummary(now, table, counts, id));
      for (const name of FIELDS) type(name, '');
      onClose();
    });
  }

  return (
    <Dialog title={t('workshop.type-counts')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{t('workshop.counts-help')}</p>
        <TableSelect workshop={workshop} value={table} onChange={setTable} />
        <div className="workshop-fields workshop-counts">
          {CONDITIONS.map((condition) => (
            <Field key={condition} label={t(`condition.${condition}`)}>
              <input {...numberField(condition)} inputMode="numeric" required min={0} max={MAX_SPACES} />
            </Field>
          ))}
        </div>

        <Field label={t('workshop.development-if-known')}>
          <input {...numberField('development')} min={track.min} max={track.max} />
        </Field>

        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('workshop.add')}
        </Button>
      </form>
    </Dialog>
  );
}
