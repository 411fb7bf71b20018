import { useCallback, type ReactElement } from 'react';
import { posterSvg, type Chart } from '../../charts/chart.ts';
import { fileName } from '../../browser/files.ts';
import { ExportPanel } from '../ExportPanel.tsx';
import { ProblemNote } from '../Note.tsx';
import { useLoaded } from '../useLoaded.ts';
import { useT } from '../useT.ts';
import { pngOf } from './chart-image.ts';

export function ChartImage({ chart, source }: { chart: Chart; source: string }): ReactElement {
  const t = useT();
  const svg = posterSvg(chart, source);
  const { value: png, problem } = useLoaded(useCallback(() => pngOf(svg), [svg]));
  if (problem) return <ProblemNote problem={problem} />;
  if (!png) return <output>{t('common.loading')}</output>;
  return (
    <>
      <img className="chart-preview" src={png.address} alt={chart.title} />
      <ExportPanel file={{ name: fileName(chart.title, 'png'), type: 'image/png', content: png.blob }} />
      <p className="hint">{t('figure.save-by-hand')}</p>
    </>
  );
}
