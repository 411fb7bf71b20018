import { formatNameOf, misplacedFile } from '../../../kit/files/format.ts';
import { parseJson } from '../../../kit/files/json.ts';
import { Problem } from '../../../kit/files/problem.ts';
import { quoted } from '../../../kit/files/schema.ts';
import { message } from '../../../kit/words/message.ts';
import type { Game, Stamp } from '../../../games/uncertain-waters/rules/record/game.ts';
import { fromTranscript } from '../../../games/uncertain-waters/rules/record/read-transcript.ts';
import { fromSavedGame, SAVED_GAME } from './saved-game.ts';
import { TRANSCRIPT } from '../../../games/uncertain-waters/rules/record/transcript.ts';

export const MAX_GAME_BYTES = Math.max(SAVED_GAME.maxBytes, TRANSCRIPT.maxBytes);

/** Takes a parsed saved game or transcript. `stamp` is for a transcript, which has no id of its own. */
export function toGame(value: unknown, stamp: Stamp): Game {
  const format = formatNameOf(value);
  if (format === SAVED_GAME.name) return fromSavedGame(value);
  if (format === TRANSCRIPT.name) return fromTranscript(value, stamp);
  throw format === null
    ? new Problem('file.foreign')
    : misplacedFile(format, message('game.not-a-game', { found: quoted(format) }));
}

export function readGame(source: string, stamp: Stamp): Game {
  return toGame(parseJson(source, MAX_GAME_BYTES), stamp);
}
