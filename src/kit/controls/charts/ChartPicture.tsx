import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { chartSvg, type Chart, type Size } from '../../charts/chart.ts';
import { EM } from '../../charts/svg.ts';

/** Fills its parent, and is drawn so that its text is as large as the text around it. */
export function ChartPicture({ chart }: { chart: Chart }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 40 * EM, height: chart.narrowHeight });

  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return undefined;
    const measure = (): void => {
      const units = EM / Number.parseFloat(getComputedStyle(box).fontSize);
      if (box.clientHeight > 0) setSize({ width: box.clientWidth * units, height: box.clientHeight * units });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return (
    // oxlint-disable-next-line react/no-danger -- chartSvg escapes every piece of text
    <div ref={frame} className="chart-picture" dangerouslySetInnerHTML={{ __html: chartSvg(chart, size) }} />
  );
}
