import { ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useT } from '../../../../kit/controls/useT.ts';
import { Board, spacePosition, type BoardProps } from './Board.tsx';
import './zoomable-board.css';

const ZOOM_STEP = 0.5;
const MAX_ZOOM = 2.5;

/** The board, with zoom buttons on a narrow screen. It pans by ordinary scrolling. */
export function ZoomableBoard(props: BoardProps): ReactNode {
  const { board, players, activeRole, selected } = props;
  const t = useT();
  const [zoom, setZoom] = useState(1);
  const viewport = useRef<HTMLDivElement>(null);
  const followed = selected?.[0] ?? players?.find(({ role }) => role === activeRole)?.space;

  useLayoutEffect(() => {
    const pane = viewport.current;
    if (!pane || zoom === 1) return;
    const { x, y } = followed === undefined ? { x: 50, y: 50 } : spacePosition(board, followed);
    pane.scrollTo(
      (pane.scrollWidth * x) / 100 - pane.clientWidth / 2,
      (pane.scrollHeight * y) / 100 - pane.clientHeight / 2,
    );
  }, [board, followed, zoom]);

  const zoomButton = (label: string, to: number, icon: ReactNode): ReactNode => {
    const possible = to >= 1 && to <= MAX_ZOOM;
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={!possible}
        onClick={() => possible && setZoom(to)}
      >
        {icon}
      </button>
    );
  };

  return (
    <div className="zoomable" style={{ '--zoom': zoom } as CSSProperties}>
      <div ref={viewport} className="zoomable-viewport" tabIndex={zoom > 1 && !props.onTap ? 0 : undefined}>
        <div className="zoomable-content">
          <Board {...props} />
        </div>
      </div>
      <div className="zoomable-buttons">
        {zoomButton(t('board.zoom-out'), zoom - ZOOM_STEP, <ZoomOut aria-hidden="true" />)}
        {zoomButton(t('board.zoom-in'), zoom + ZOOM_STEP, <ZoomIn aria-hidden="true" />)}
      </div>
    </div>
  );
}
