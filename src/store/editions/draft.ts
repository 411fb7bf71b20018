/** The edition that is open in the editor. Every change is checked, then saved. */

import { create } from 'zustand';
import { toEdition } from '../../edition/edition-schema.ts';
import type { Edition } from '../../edition/edition.ts';
import { reasonOf } from '../../files/problem.ts';
import { message } from '../../i18n/message.ts';
import { editionShelf, loadEdition } from './shelf.ts';
import { notify } from '../notices.ts';

export const useEditionDraft = create<{ id: string; edition: Edition | null }>(() => ({
  id: '',
  edition: null,
}));

export async function openEdition(id: string): Promise<void> {
  useEditionDraft.setState({ id, edition: await loadEdition(id) });
}

/** A change that would break the edition is refused with a notice, so what is stored can always be played. */
export function changeEdition(change: Partial<Edition>): void {
  const { id, edition: before } = useEditionDraft.getState();
  try {
    const edition = toEdition({ ...before, ...change });
    useEditionDraft.setState({ edition });
    void editionShelf.save(id, edition);
  } catch (error) {
    notify(message('edition.refused', { reason: reasonOf(error) }));
  }
}
