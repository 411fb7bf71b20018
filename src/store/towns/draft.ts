/** The town that is open in the editor. */

import type { SavedTown } from '../../edition/towns/saved-town.ts';
import { createUndoableDraft, type Draft } from '../undoable-draft.ts';
import { townShelf } from './shelf.ts';

export type TownDraft = Draft<SavedTown>;

export const {
  useDraft: useTownDraft,
  open: openTown,
  edit: editTown,
  undo: undoTownEdit,
  redo: redoTownEdit,
} = createUndoableDraft(townShelf);
