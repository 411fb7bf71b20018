import { sameJson } from '../../files/json.ts';
import type { Translator } from '../../i18n/translator.ts';
import { freshId } from '../../platform/ids.ts';
import type { Shelf } from '../../platform/shelf.ts';
import { toWorkshopDocument } from '../../workshop/workshop-file.ts';
import type { Workshop } from '../../workshop/workshop.ts';
import { editionShelf } from '../editions/shelf.ts';
import { adoptGame, gameShelf } from '../games/shelf.ts';
import { languageShelf } from '../languages/shelf.ts';
import { townShelf } from '../towns/shelf.ts';
import { importWorkshop, markedAsCopy, workshopShelf } from '../workshops/shelf.ts';

export type Fate = 'added' | 'alreadyHere';

type Restorer = readonly [shelf: string, restore: (id: string, text: string, t: Translator) => Promise<Fate>];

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
  async function restore(id: string, text: string): Promise<Fate> {
    const item = shelf.parse(text);
    const taken = (await shelf.loadText(id)) !== null;
    if (taken && (await holds(shelf, (stored) => sameJson(stored, item)))) return 'alreadyHere';
    await shelf.save(taken ? freshId() : id, item);
    return 'added';
  }
  return [shelf.name, restore];
}

async function restoreGame(_id: string, text: string): Promise<Fate> {
  const game = gameShelf.parse(text);
  const taken = (await gameShelf.loadText(game.id)) !== null;
  return (await adoptGame(game)) === game && taken ? 'alreadyHere' : 'added';
}

async function restoreWorkshop(_id: string, text: string, t: Translator): Promise<Fate> {
  const workshop = workshopShelf.parse(text);
  const taken = (await workshopShelf.loadText(workshop.id)) !== null;
  const isTwin = (stored: Workshop): boolean => {
    const expected = stored.id === workshop.id ? workshop : markedAsCopy(workshop, stored.id, t);
    return sameJson(toWorkshopDocument(stored), toWorkshopDocument(expected));
  };
  if (taken && (await holds(workshopShelf, isTwin))) return 'alreadyHere';
  await importWorkshop(text, t);
  return 'added';
}

/** Every shelf in the product, with how an item from a backup joins it. */
export const RESTORERS = new Map<string, Restorer[1]>([
  [gameShelf.name, restoreGame],
  [workshopShelf.name, restoreWorkshop],
  keptBeside(townShelf),
  keptBeside(editionShelf),
  keptBeside(languageShelf),
]);
