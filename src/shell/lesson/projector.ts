import { create } from 'zustand';
import { readTabValue, writeTabValue } from '../../kit/browser/preferences.ts';
import {
  createSender,
  openSecondWindow,
  receiveFrames,
  type Sender,
} from '../../kit/browser/second-window.ts';
import { useSettings, type Settings } from '../settings/settings.ts';
import { useLensOn } from '../../games/uncertain-waters/table/store/lens.ts';
import type { Table } from '../../games/uncertain-waters/table/store/table.ts';
import type { Room } from './room.ts';

export const PROJECTOR_PATH = '/projector';

/** Two windows can run different releases. Raise it when one could not show the other's frames. */
const FRAME_VERSION = 2;

/** All that the projector window is sent. The game itself, with its deck, seed, code and notes, stays behind. */
export interface Frame {
  readonly table: Table;
  readonly room: Room;
  readonly settings: Settings;
  readonly lensOn: boolean;
}

/** Whether this tab feeds the projector: it opened it, or found it with nothing to show. */
export const useProjecting = create<boolean>(() => readTabValue('projecting') === true);

function setProjecting(projecting: boolean): void {
  useProjecting.setState(projecting, true);
  writeTabValue('projecting', projecting);
}

let sender: Sender<Frame> | null = null;

/** Answers the projector for as long as a game is on screen, until the returned function is called. */
export function attendProjector(): () => void {
  sender = createSender(FRAME_VERSION, useProjecting.getState(), setProjecting);
  return () => {
    sender?.close();
    sender = null;
  };
}

export function project(frame: Frame): void {
  sender?.show(frame);
}

export async function openProjector(): Promise<'opened' | 'already-open' | 'blocked'> {
  if (await sender?.takeOver()) return 'already-open';
  return openSecondWindow(PROJECTOR_PATH) ? 'opened' : 'blocked';
}

export const useFrame = create<{ frame: Frame | null; lost: boolean }>(() => ({ frame: null, lost: false }));

/** Every frame is a copy. Keeping what is unchanged spares a redraw of the landscape and a repeat of its animations. */
function kept<Part>(before: Part | undefined, after: Part): Part {
  return before !== undefined && JSON.stringify(before) === JSON.stringify(after) ? before : after;
}

/** Makes this window the projector, until the returned function is called. */
export function followLaptop(): () => void {
  return receiveFrames<Frame>(
    FRAME_VERSION,
    (frame) => {
      const before = useFrame.getState().frame?.table;
      const edition = kept(before?.edition, frame.table.edition);
      const lastEvents = kept(before?.lastEvents, frame.table.lastEvents);
      const table = { ...frame.table, edition, lastEvents, view: { ...frame.table.view, edition } };
      useSettings.setState(frame.settings);
      useLensOn.setState(frame.lensOn, true);
      useFrame.setState({ frame: { ...frame, table }, lost: false });
    },
    () => useFrame.setState({ lost: true }),
  );
}
