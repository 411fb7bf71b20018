import { useCallback, type ReactElement } from 'react';
import { posterSvg, type Chart } from '../../charts/chart.ts';
import { fileName } from '../../browser/files.ts';
import { Dialog } from '../Dialog.tsx';
import { ExportPanel } from '../ExportPanel.tsx';
import { ProblemNote } from '../Note.tsx';
import { useLoaded } from '../useLoaded.ts';
import { useT } from '../useT.ts';
import { pngOf } from './chart-image.ts';

interface ChartImageDialogProps {
  readonly chart: Chart;
  readonly source: string;
  readonly onClose: () => void;
}

export function ChartImageDialog({ chart, source, onClose }: ChartImageDialogProps): ReactElement {
  const t = useT();
  const svg = posterSvg(chart, source);
  const { value: png, problem } = useLoaded(useCallback(() => pngOf(svg), [svg]));
  return (
    <Dialog title={t('figure.save')} onClose={onClose}>
      {png && (
        <>
          <img className="chart-preview" src={png.address} alt={chart.title} />
          <ExportPanel file={{ name: fileName(chart.title, 'png'), type: 'image/png', content: png.blob }} />
          <p className="hint">{t('figure.save-by-hand')}</p>
        </>
      )}
      {!png && !problem && <output>{t('common.loading')}</output>}
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
