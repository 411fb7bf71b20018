import './chart-figure.css';
import { ImageDown, Table2 } from 'lucide-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import type { Chart } from '../../charts/chart.ts';
import { EM } from '../../charts/svg.ts';
import { Button } from '../Button.tsx';
import { useT } from '../useT.ts';
import { Dialog } from '../Dialog.tsx';
import { OpenButton } from '../DialogButton.tsx';
import { ChartPicture } from './ChartPicture.tsx';
import { ChartTableView } from './ChartTableView.tsx';
import { ChartImage } from './ChartImage.tsx';

/** A chart with its method, its table view and its image. `source` is written at the foot of the image. */
export function ChartFigure({ chart, source }: { chart: Chart; source: string }): ReactElement {
  const t = useT();
  const [asTable, setAsTable] = useState(false);
  const height = { '--narrow-height': `${chart.narrowHeight / EM}em` };
  return (
    <figure className="chart-figure" style={height as CSSProperties}>
      <div className="chart-area">
        {asTable ? <ChartTableView chart={chart} /> : <ChartPicture chart={chart} />}
      </div>
      <figcaption>
        <p>{chart.method}</p>
        <div className="row no-print">
          <Button icon={Table2} aria-pressed={asTable} onClick={() => setAsTable(!asTable)}>
            {t('figure.table')}
          </Button>
          <OpenButton icon={ImageDown} iconOnly label={t('figure.save')} title={t('figure.save')}>
            {(close) => (
              <Dialog title={t('figure.save')} onClose={close}>
                <ChartImage chart={chart} source={source} />
              </Dialog>
            )}
          </OpenButton>
        </div>
      </figcaption>
    </figure>
  );
}
