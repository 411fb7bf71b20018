import { useLayoutEffect, useState, type RefObject } from 'react';

/** Stands until the element has a size, as in a page that is laid out only for print. */
const USUAL_ASPECT = 1.4;

/** An element's width over its height, in steps coarse enough that a small resize redraws nothing. */
export function useAspect(element: RefObject<HTMLElement | null>): number {
  const [aspect, setAspect] = useState(USUAL_ASPECT);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void => {
      const steps = Math.round((box.clientWidth / box.clientHeight) * 50);
      if (steps > 0 && Number.isFinite(steps)) setAspect(steps / 50);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return aspect;
}
