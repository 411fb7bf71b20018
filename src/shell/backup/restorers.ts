import { idBeside } from '../../kit/browser/ids.ts';
import type { Adopted, Shelf } from '../../kit/browser/shelf.ts';
import { sameJson } from '../../kit/files/values.ts';
import { product, type Restorer } from '../fronts.ts';
import { languageShelf } from '../languages/shelf.ts';
import { importGame } from '../saves/shelf.ts';
import { GAMES_SHELF } from '../saves/summary.ts';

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
export function keptBeside<Item>(shelf: Shelf<Item, unknown>): Restorer {
  async function restore(id: string, text: string): Promise<Adopted> {
    const item = shelf.parse(text);
    const taken = (await shelf.loadText(id)) !== null;
    if (taken && (await holds(shelf, (stored) => sameJson(stored, item)))) return { id, added: false };
    const free = taken ? idBeside(id, text) : id;
    if (taken && (await shelf.loadText(free)) !== null) return { id: free, added: false };
    return { id: free, added: await shelf.save(free, item) };
  }
  return restore;
}

/** Every shelf in the product, with how an item from a backup joins it. */
export async function allRestorers(): Promise<Map<string, Restorer>> {
  const ofGames = await Promise.all(
    product().fronts.map(async ({ restorers }) => Object.entries((await restorers?.()) ?? {})),
  );
  return new Map<string, Restorer>([
    [GAMES_SHELF, (_id, text) => importGame(text)],
    ...ofGames.flat(),
    [languageShelf.name, keptBeside(languageShelf)],
  ]);
}
