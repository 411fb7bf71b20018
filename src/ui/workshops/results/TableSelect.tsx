import type { ReactElement } from 'react';
import { MAX_TABLES, tableName, type Workshop } from '../../../workshop/workshop.ts';
import { Field } from '../../controls/fields.tsx';
import { useT } from '../../controls/useT.ts';

interface TableSelectProps {
  readonly workshop: Workshop;
  readonly value: number;
  readonly onChange: (table: number) => void;
}

/** The workshop's tables, and one more for a table that nobody planned. */
export function TableSelect({ workshop, value, onChange }: TableSelectProps): ReactElement {
  const t = useT();
  const tables = Array.from({ length: Math.min(MAX_TABLES, workshop.tables.length + 1) }, (_, at) => at + 1);
  return (
    <Field label={t('workshop.which-table')}>
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {tables.map((table) => (
          <option key={table} value={table}>
            {t.say(tableName(workshop, table))}
          </option>
        ))}
      </select>
    </Field>
  );
}
