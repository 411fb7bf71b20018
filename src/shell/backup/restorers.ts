import { sameJson } from '../../kit/files/json.ts';
import type { Translator } from '../../kit/words/translator.ts';
import { idBeside } from '../../kit/browser/ids.ts';
import type { Adopted, Shelf } from '../../kit/browser/shelf.ts';
import { editionShelf } from '../../games/uncertain-waters/setup/editions/shelf.ts';
import { adoptGame, gameShelf } from '../saves/shelf.ts';
import { languageShelf } from '../languages/shelf.ts';
import { townShelf } from '../../games/uncertain-waters/setup/towns/shelf.ts';
import { adoptWorkshop, workshopShelf } from '../../games/uncertain-waters/workshop/store/shelf.ts';

type Restorer = readonly [
  shelf: string,
  restore: (id: string, text: string, t: Translator) => Promise<Adopted>,
];

/** An earlier restore may have put the item under another id. */
async function holds<Item>(
  shelf: Shelf<Item, unknown>,
  matches: (stored: Item) => boolean,
): Promise<boolean> {
  for (const { id } of await shelf.list()) {
    const stored = await shelf.load(id).catch(() => null);
    if (stored && matches(stored)) return true;
  }
  return false;
}

/** An item whose id is taken by something else is kept beside it. */
function keptBeside<Item>(shelf: Shelf<Item, unknown>): Restorer {
  async function restore(id: string, text: string): Promise<Adopted> {
    const item = shelf.parse(text);
    const taken = (await shelf.loadText(id)) !== null;
    if (taken && (await holds(shelf, (stored) => sameJson(stored, item)))) return { id, added: false };
    const free = taken ? idBeside(id, text) : id;
    if (taken && (await shelf.loadText(free)) !== null) return { id: free, added: false };
    return { id: free, added: await shelf.save(free, item) };
  }
  return [shelf.name, restore];
}

/** Every shelf in the product, with how an item from a backup joins it. */
export const RESTORERS = new Map<string, Restorer[1]>([
  [gameShelf.name, (_id, text) => adoptGame(gameShelf.parse(text))],
  [workshopShelf.name, (_id, text, t) => adoptWorkshop(workshopShelf.parse(text), t, { skipOlder: true })],
  keptBeside(townShelf),
  keptBeside(editionShelf),
  keptBeside(languageShelf),
]);
