import type { ReactElement } from 'react';
import type { Chart } from '../../charts/chart.ts';
import './chart-figure.css';

export function ChartTableView({
  chart: { title, table },
}: {
  chart: Pick<Chart, 'title' | 'table'>;
}): ReactElement {
  return (
    <section className="chart-table" aria-label={title} tabIndex={0}>
      <table>
        <caption className="visually-hidden">{title}</caption>
        <thead>
          <tr>
            {table.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
