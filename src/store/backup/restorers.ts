import { freshId } from '../../platform/ids.ts';
import type { Shelf } from '../../platform/shelf.ts';
import { editionShelf } from '../editions/shelf.ts';
import { adoptGame, gameShelf } from '../games/shelf.ts';
import { languageShelf } from '../languages/shelf.ts';
import { townShelf } from '../towns/shelf.ts';
import { importWorkshop, workshopShelf } from '../workshops/shelf.ts';

type Restorer = readonly [shelf: string, restore: (id: string, text: string) => Promise<unknown>];

/** An item whose id is taken by something else is kept beside it. */
function keptBeside<Item>(shelf: Shelf<Item, unknown>): Restorer {
  return [
    shelf.name,
    async (id, text) => shelf.save((await shelf.loadText(id)) === null ? id : freshId(), shelf.parse(text)),
  ];
}

/** Every shelf in the product, with how an item from a backup joins it. */
export const RESTORERS = new Map<string, Restorer[1]>([
  [gameShelf.name, (_id, text) => adoptGame(gameShelf.parse(text))],
  [workshopShelf.name, (_id, text) => importWorkshop(text)],
  keptBeside(townShelf),
  keptBeside(editionShelf),
  keptBeside(languageShelf),
]);
