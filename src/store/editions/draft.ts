/** The edition that is open in the editor. */

import { toEdition } from '../../edition/edition-schema.ts';
import type { Edition } from '../../edition/edition.ts';
import { reasonOf } from '../../files/problem.ts';
import { message } from '../../i18n/message.ts';
import { notify } from '../notices.ts';
import { createUndoableDraft } from '../undoable-draft.ts';
import { editionShelf } from './shelf.ts';

const { useDraft, open, edit, undo, redo } = createUndoableDraft(editionShelf);

export { useDraft as useEditionDraft, open as openEdition, undo as undoEditionEdit, redo as redoEditionEdit };

/** A change that would break the edition is refused before it shows. */
export function changeEdition(change: Partial<Edition>, typingIn?: string): void {
  try {
    edit(toEdition({ ...useDraft.getState().draft?.present, ...change }), typingIn);
  } catch (error) {
    notify(message('edition.refused', { reason: reasonOf(error) }));
  }
}
