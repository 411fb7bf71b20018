import { useState, type ComponentProps, type FormEvent, type ReactElement } from 'react';
import { philippines } from '../../../edition/philippines.ts';
import { DESTROYED_LOSS, RESILIENT_GAIN } from '../../../edition/printed.ts';
import { dealLayout } from '../../../engine/setup.ts';
import { Problem } from '../../../files/problem.ts';
import { signed } from '../../../narration/names.ts';
import { withSummary } from '../../../workshop/merge.ts';
import { freeTable } from '../../../workshop/slots.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field } from '../../controls/fields.tsx';
import { Note, ProblemNote } from '../../controls/Note.tsx';
import { useAttempt } from '../../controls/useAttempt.ts';
import { useT } from '../../controls/useT.ts';
import { useUnsent } from '../../controls/useUnsent.ts';
import type { Editing } from '../form.tsx';
import { TableSelect } from './TableSelect.tsx';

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
  const { board, development: track } = scenario?.edition ?? philippines;
  const spaces = (scenario?.town?.board ?? board).spaces.length;
  const places =
    scenario && Object.keys(dealLayout(scenario.edition, scenario.town, scenario.code).locations).length;
  const counts = {
    resilient: Number(typed('resilient')),
    open: Number(typed('open')),
    destroyed: Number(typed('destroyed')),
  };
  const found = counts.resilient + counts.open + counts.destroyed;
  // A New Development can add a place, but nothing takes one away.
  const miscounted = places !== null && found < places && CONDITIONS.every((name) => typed(name) !== '');
  const development = typed('development') === '' ? null : Number(typed('development'));
  // A loss at the tracker's end costs nothing, so later gains may count from there.
  const most =
    Math.max(track.min, track.start - counts.destroyed * DESTROYED_LOSS) + counts.resilient * RESILIENT_GAIN;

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
      if (found < 1 || found > spaces) throw new Problem('workshop.bad-counts', { found, spaces });
      change((now) => withSummary(now, table, { ...counts, development }));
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
        <div aria-live="polite">
          {development !== null && development > most && (
            <Note tone="warning">{t('workshop.development-too-high', { most: signed(most) })}</Note>
          )}
        </div>
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('workshop.add')}
        </Button>
      </form>
    </Dialog>
  );
}
