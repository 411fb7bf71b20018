import type { ReactElement } from 'react';
import type { Chart } from '../../charts/chart.ts';
import { DataTable } from '../DataTable.tsx';
import './chart-figure.css';

export function ChartTableView({
  chart: { title, table },
}: {
  chart: Pick<Chart, 'title' | 'table'>;
}): ReactElement {
  return (
    <section className="chart-table" aria-label={title} tabIndex={0}>
      <DataTable columns={table.columns} caption={<caption className="visually-hidden">{title}</caption>}>
        {table.rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </DataTable>
    </section>
  );
}
