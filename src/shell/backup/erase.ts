import { Problem } from '../../kit/files/problem.ts';
import {
  ERASED,
  erasedElsewhere,
  erasePreferences,
  eraseTabValues,
  markErase,
  onPreferenceChange,
} from '../../kit/browser/preferences.ts';
import { eraseStored } from '../../kit/browser/storage.ts';
import './words.ts';

/** The page starts afresh, so that nothing is left in memory either. */
function startAfresh(): void {
  eraseTabValues();
  location.hash = '/';
  location.reload();
}

export async function eraseEverything(): Promise<void> {
  markErase();
  await eraseStored().catch(() => {
    throw new Problem('backup.erase-failed');
  });
  erasePreferences();
  // Other tabs began again at the first mark, and may have read what was still stored.
  markErase();
  startAfresh();
}

export function followEraseInOtherTabs(): void {
  function check(): void {
    if (erasedElsewhere()) startAfresh();
  }
  onPreferenceChange(ERASED, check);
  document.addEventListener('visibilitychange', check);
}
