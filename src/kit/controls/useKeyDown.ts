import { useEffect, useEffectEvent } from 'react';

/** Hears every key pressed on the page while the component is shown. */
export function useKeyDown(press: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(press);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
