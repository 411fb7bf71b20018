import { formatNameOf } from '../../files/format.ts';
import { Problem, reasonOf } from '../../files/problem.ts';
import { checkSize } from '../../files/text.ts';
import type { Translator } from '../../i18n/translator.ts';
import { MAX_GAME_BYTES } from '../../record/read-game.ts';
import { mergeArrivals, type Delivery } from '../../workshop/receipts.ts';
import { parseDocument, toArrival } from '../../workshop/result-file.ts';
import { fromWorkshopDocument, WORKSHOP } from '../../workshop/workshop-file.ts';
import { newWorkshop, type Workshop } from '../../workshop/workshop.ts';
import { readBytes } from '../disk.ts';
import type { Terminal } from '../terminal.ts';

interface Gathered {
  /** Null if no file could be read. */
  readonly workshop: Workshop | null;
  readonly failed: boolean;
}

function latestOf(known: Workshop | null, found: Workshop): Workshop {
  if (known && known.id !== found.id) throw new Problem('report.second-workshop');
  return known && known.revision >= found.revision ? known : found;
}

/** Joins every file that can be read into one workshop, and says what became of each. */
export async function gather(files: readonly string[], terminal: Terminal, t: Translator): Promise<Gathered> {
  let given: Workshop | null = null;
  const deliveries: Delivery[] = [];
  for (const source of files) {
    try {
      const bytes = await readBytes(source, WORKSHOP.maxBytes);
      const value = parseDocument(bytes, WORKSHOP.maxBytes, WORKSHOP.maxValues);
      if (formatNameOf(value) === WORKSHOP.name) {
        given = latestOf(given, fromWorkshopDocument(value));
        continue;
      }
      checkSize(bytes.length, MAX_GAME_BYTES);
      deliveries.push({ source, arrival: toArrival(value) });
    } catch (error) {
      deliveries.push({ source, problem: reasonOf(error) });
    }
  }

  const { workshop, receipts } = mergeArrivals(given ?? newWorkshop('report'), deliveries);
  for (const { source, text, refused } of receipts) {
    await (refused ? terminal.warn : terminal.print)(`${source}: ${t.say(text)}`);
  }
  return {
    workshop: given || workshop.results.length > 0 ? workshop : null,
    failed: receipts.some(({ refused }) => refused),
  };
}
