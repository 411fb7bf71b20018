import { useCallback, type ReactElement, type ReactNode } from 'react';
import { jsonTextFile } from '../browser/files.ts';
import type { Rack } from '../browser/shelf.ts';
import { ExportPanel } from './ExportPanel.tsx';
import { useLoaded } from './useLoaded.ts';

interface StoredExportProps {
  readonly shelf: Pick<Rack<unknown>, 'loadText'>;
  readonly id: string;
  readonly name: string;
  readonly children?: ReactNode;
}

/** What does not open can still be taken out as it is stored. Shows nothing if nothing is. */
export function StoredExport({ shelf, id, name, children }: StoredExportProps): ReactElement | null {
  const { value: text } = useLoaded(useCallback(() => shelf.loadText(id), [shelf, id]));
  if (typeof text !== 'string') return null;
  return (
    <>
      {children}
      <ExportPanel file={jsonTextFile(name, text)} />
    </>
  );
}
