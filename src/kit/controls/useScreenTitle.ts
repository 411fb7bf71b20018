import { useEffect, useRef, type RefObject } from 'react';
import { useT } from './useT.ts';
import '../words/words.ts';

/** Titles the window, and gives the screen's heading the focus on arrival so that a screen reader says it. */
export function useScreenTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const appName = useT()('app.name');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === appName ? title : `${title} · ${appName}`;
  }, [title, appName]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return heading;
}
