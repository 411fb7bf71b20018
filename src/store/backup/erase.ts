import { erasePreferences } from '../../platform/preferences.ts';
import { eraseStored } from '../../platform/storage.ts';

/** The page then starts afresh, so that nothing is left in memory either. */
export async function eraseEverything(): Promise<void> {
  await eraseStored();
  erasePreferences();
  location.hash = '/';
  location.reload();
}
