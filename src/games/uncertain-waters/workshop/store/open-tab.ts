import * as v from 'valibot';
import { create } from 'zustand';
import { readTabValue, writeTabValue } from '../../../../kit/browser/preferences.ts';

/** In the order of the day. */
export const TABS = ['set-up', 'people', 'results', 'plan', 'report', 'follow-up'] as const;
type Tab = (typeof TABS)[number];

const heldSchema = v.fallback(v.object({ workshop: v.string(), tab: v.picklist(TABS) }), {
  workshop: '',
  tab: TABS[0],
});

/** Kept through a reload, and through a visit to a game or its debrief. */
const useHeld = create(() => v.parse(heldSchema, readTabValue('workshop-tab')));

export function useOpenTab(id: string): Tab {
  return useHeld(({ workshop, tab }) => (workshop === id ? tab : TABS[0]));
}

export function openTab(workshop: string, tab: Tab): void {
  useHeld.setState({ workshop, tab });
  writeTabValue('workshop-tab', { workshop, tab });
}
