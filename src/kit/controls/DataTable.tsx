import type { ComponentProps, ReactElement, ReactNode } from 'react';

type DataTableProps = ComponentProps<'table'> & {
  readonly columns: readonly string[];
  readonly caption?: ReactNode;
};

/** The children are its rows. */
export function DataTable({ columns, caption, children, ...table }: DataTableProps): ReactElement {
  return (
    <table {...table}>
      {caption}
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th key={at} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
