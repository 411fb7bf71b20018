import { useState, type FormEvent, type ReactElement } from 'react';
import { philippines } from '../../../edition/philippines.ts';
import { Problem } from '../../../files/problem.ts';
import { withSummary } from '../../../workshop/merge.ts';
import { freeTable } from '../../../workshop/slots.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field } from '../../controls/fields.tsx';
import { ProblemNote } from '../../controls/Note.tsx';
import { useAttempt } from '../../controls/useAttempt.ts';
import { useT } from '../../controls/useT.ts';
import type { Editing } from '../form.tsx';
import { TableSelect } from './TableSelect.tsx';

/** The final counts of a table that played on paper. */
export function CountsDialog({ workshop, change, onClose }: Editing & { onClose: () => void }): ReactElement {
  const t = useT();
  const [table, setTable] = useState(freeTable(workshop));
  const { problem, attempt } = useAttempt();
  const { board, development: track } = workshop.scenario?.edition ?? philippines;
  const spaces = (workshop.scenario?.town?.board ?? board).spaces.length;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (name: string): number => Number(form.get(name));
    const counts = { resilient: typed('resilient'), open: typed('open'), destroyed: typed('destroyed') };
    const found = counts.resilient + counts.open + counts.destroyed;
    const development = form.get('development') === '' ? null : typed('development');
    attempt(() => {
      if (found < 1 || found > spaces) throw new Problem('workshop.bad-counts', { found, spaces });
      change((now) => withSummary(now, table, { ...counts, development }));
      onClose();
    });
  }

  return (
    <Dialog title={t('workshop.type-counts')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{t('workshop.counts-help')}</p>
        <TableSelect workshop={workshop} value={table} onChange={setTable} />
        <div className="workshop-fields workshop-counts">
          {(['resilient', 'open', 'destroyed'] as const).map((condition) => (
            <Field key={condition} label={t(`condition.${condition}`)}>
              <input name={condition} type="number" inputMode="numeric" required min={0} max={spaces} />
            </Field>
          ))}
        </div>
        <Field label={t('workshop.development-if-known')}>
          <input name="development" type="number" min={track.min} max={track.max} />
        </Field>
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('workshop.add')}
        </Button>
      </form>
    </Dialog>
  );
}
