import { create } from 'zustand';
import { floodOdds, type FloodOdds } from '../../analysis/odds/location-odds.ts';
import type { PublicView } from '../../engine/state.ts';
import { readTabValue, writeTabValue } from '../../platform/preferences.ts';
import { standingAt } from './preview.ts';
import type { Table } from './table.ts';

/** Off in every new tab, and kept through a reload. */
export const useLensOn = create<boolean>(() => readTabValue('lens') === true);

export function setLensOn(on: boolean): void {
  useLensOn.setState(on, true);
  writeTabValue('lens', on);
}

export interface Lens {
  readonly now: FloodOdds;
  /** With the move that is being considered. */
  readonly previewed: FloodOdds;
}

/** Tokens change the odds, and so do a walk with a shield and the order of a Forecast. */
function previewedView({ view, proposed, preview: { space, route, tokens } }: Table): PublicView {
  if (proposed?.type === 'forecast') return { ...view, foreseen: proposed.order };
  if (space === undefined) return view;
  if (route) return standingAt(view, space);
  const location = view.locations[space];
  return location && tokens
    ? { ...view, locations: { ...view.locations, [space]: { ...location, tokens } } }
    : view;
}

export function lensOf(table: Table): Lens {
  return { now: floodOdds(table.view), previewed: floodOdds(previewedView(table)) };
}
