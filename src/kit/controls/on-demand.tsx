/** Components whose code is fetched when they are first shown. */

import { lazy, Suspense, useSyncExternalStore } from 'react';
import type { ComponentType, ReactElement, SuspenseProps } from 'react';

const listeners = new Set<() => void>();
let arrivals = 0;

function onArrival(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announceArrival(): void {
  arrivals++;
  for (const listener of listeners) listener();
}

/** One of a module's components, loaded when it is first shown. */
export function onDemand<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => {
    const component = (await load())[name] as ComponentType;
    // Not at once: React has to be given the component first.
    setTimeout(announceArrival);
    return { default: component };
  }) as Module[Name];
}

/** Left alone, React keeps a fallback for 300 ms. Drawing again when code arrives shows it at once. */
export function Awaited(props: SuspenseProps): ReactElement {
  useSyncExternalStore(onArrival, () => arrivals);
  return <Suspense {...props} />;
}
