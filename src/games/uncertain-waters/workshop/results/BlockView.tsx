import type { ReactElement } from 'react';
import { barChart } from '../../../../kit/charts/bars.ts';
import type { Chart } from '../../../../kit/charts/chart.ts';
import type { Block } from '../../../../kit/documents/blocks.ts';
import { trendChart } from '../../../../kit/documents/trend.ts';
import { Board } from '../../table/board/Board.tsx';
import { ChartFigure } from '../../../../kit/controls/charts/ChartFigure.tsx';
import { ChartTableView } from '../../../../kit/controls/charts/ChartTableView.tsx';
import { Note } from '../../../../kit/controls/Note.tsx';
import type { FinalTown } from '../model/report/board-grid.ts';

interface BlockViewProps {
  readonly block: Block<FinalTown>;
  /** The section's heading, which names a table. */
  readonly heading: string;
  /** Written at the foot of a chart that is saved as a picture. */
  readonly source: string;
}

/** The parts of the report that compare tables, as the screen shows them. */
export function BlockView({ block, heading, source }: BlockViewProps): ReactElement | null {
  const figure = (chart: Chart): ReactElement => (
    <>
      <p>
        <strong>{chart.title}.</strong> {chart.summary}
      </p>
      <ChartFigure chart={chart} source={source} />
    </>
  );
  switch (block.kind) {
    case 'table':
      return <ChartTableView chart={{ title: heading, table: block }} />;
    case 'bars':
      return figure(barChart(block.bars));
    case 'trend':
      return figure(trendChart(block.trend));
    case 'boards':
      return (
        <div className="workshop-boards">
          {block.boards.map(({ title, caption, board, locations, works, uncounted }, at) => (
            <figure key={at}>
              <figcaption>
                <strong>{title}</strong> {caption}
              </figcaption>
              <div>
                <Board {...{ board, locations, works, uncounted }} />
              </div>
            </figure>
          ))}
        </div>
      );
    case 'paragraph':
      return (
        <p>
          <strong>{block.text}</strong>
        </p>
      );
    case 'caution':
      return <Note tone="warning">{block.text}</Note>;
    default:
      return 'text' in block ? <p className="hint">{block.text}</p> : null;
  }
}
