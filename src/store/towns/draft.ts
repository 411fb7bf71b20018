/** The town that is open in the editor, with its undo and autosave. */

import { create } from 'zustand';
import type { SavedTown } from '../../edition/towns/saved-town.ts';
import { sameJson } from '../../files/json.ts';
import { notifyRefusedEdit } from '../notices.ts';
import { loadSavedTown, townShelf } from './shelf.ts';

const UNDO_STEPS = 200;

export interface TownDraft {
  readonly id: string;
  readonly present: SavedTown;
  readonly past: readonly SavedTown[];
  readonly future: readonly SavedTown[];
  /** The text field that was changed last. */
  readonly typingIn?: string;
}

export const useTownDraft = create<{ draft: TownDraft | null }>(() => ({ draft: null }));

function show(draft: TownDraft): void {
  useTownDraft.setState({ draft });
}

function save(draft: TownDraft): void {
  const before = useTownDraft.getState();
  show(draft);
  townShelf.save(draft.id, draft.present).catch((error: unknown) => {
    useTownDraft.setState(before);
    notifyRefusedEdit(error);
  });
}

function stepTo({ id, past, present }: TownDraft, next: SavedTown): TownDraft {
  return { id, present: next, past: [...past, present].slice(-UNDO_STEPS), future: [] };
}

/** Coming back to the same town keeps its undo, and what another tab changed becomes one more step. */
export async function openTown(id: string): Promise<void> {
  const stored = await loadSavedTown(id);
  const { draft } = useTownDraft.getState();
  if (draft?.id !== id) show({ id, present: stored, past: [], future: [] });
  else if (!sameJson(draft.present, stored)) show(stepTo(draft, stored));
}

/** Keystrokes in one text field, named by `typingIn`, undo as one step. */
export function editTown(change: Partial<SavedTown>, typingIn?: string): void {
  const { draft } = useTownDraft.getState();
  if (!draft) return;
  const next = { ...draft.present, ...change };
  if (sameJson(next, draft.present)) return;
  if (typingIn && typingIn === draft.typingIn) save({ ...draft, present: next });
  else save({ ...stepTo(draft, next), typingIn });
}

export function undoTownEdit(): void {
  const { draft } = useTownDraft.getState();
  const present = draft?.past.at(-1);
  if (!draft || !present) return;
  save({ id: draft.id, present, past: draft.past.slice(0, -1), future: [draft.present, ...draft.future] });
}

export function redoTownEdit(): void {
  const { draft } = useTownDraft.getState();
  const [present, ...future] = draft?.future ?? [];
  if (draft && present) save({ ...stepTo(draft, present), future });
}
