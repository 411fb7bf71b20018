import { useState, type ComponentProps, type FormEvent, type ReactElement } from 'react';
import { philippines } from '../../../edition/philippines.ts';
import { dealLayout } from '../../../engine/setup.ts';
import { Problem } from '../../../files/problem.ts';
import { withSummary } from '../../../workshop/merge.ts';
import { freeTable } from '../../../workshop/slots.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field } from '../../controls/fields.tsx';
import { Note, ProblemNote } from '../../controls/Note.tsx';
import { useAttempt } from '../../controls/useAttempt.ts';
import { useT } from '../../controls/useT.ts';
import type { Editing } from '../form.tsx';
import { TableSelect } from './TableSelect.tsx';

const CONDITIONS = ['resilient', 'open', 'destroyed'] as const;

/** The final counts of a table that played on paper. */
export function CountsDialog({ workshop, change, onClose }: Editing & { onClose: () => void }): ReactElement {
  const t = useT();
  const [table, setTable] = useState(freeTable(workshop));
  const { problem, attempt } = useAttempt();
  const [typed, setTyped] = useState({ resilient: '', open: '', destroyed: '', development: '' });
  const { scenario } = workshop;
  const { board, development: track } = scenario?.edition ?? philippines;
  const spaces = (scenario?.town?.board ?? board).spaces.length;
  const places =
    scenario && Object.keys(dealLayout(scenario.edition, scenario.town, scenario.code).locations).length;
  const counts = {
    resilient: Number(typed.resilient),
    open: Number(typed.open),
    destroyed: Number(typed.destroyed),
  };
  const found = counts.resilient + counts.open + counts.destroyed;
  // A New Development can add a place, but nothing takes one away.
  const miscounted = places !== null && found < places && CONDITIONS.every((name) => typed[name] !== '');

  function numberField(name: keyof typeof typed): ComponentProps<'input'> {
    return {
      type: 'number',
      value: typed[name],
      onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
    };
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const development = typed.development === '' ? null : Number(typed.development);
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
          {CONDITIONS.map((condition) => (
            <Field key={condition} label={t(`condition.${condition}`)}>
              <input {...numberField(condition)} inputMode="numeric" required min={0} max={spaces} />
            </Field>
          ))}
        </div>
        <div aria-live="polite">
          {miscounted && <Note tone="warning">{t('workshop.miscounted', { found, places })}</Note>}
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
