import { knowFormats } from '../../../kit/files/format.ts';
import type { Listing } from '../../game.ts';
import '../../words.ts';
import './words.ts';

/** So that a file given to the wrong reader is told where it opens. */
export function knowFormatsOf(games: readonly Listing[]): void {
  knowFormats({ 'uncertain-waters-backup': 'backup.title' });
  for (const { formats, otherFormats } of games) {
    knowFormats({ ...Object.fromEntries(formats.map((format) => [format, 'saves.title'])), ...otherFormats });
  }
}
