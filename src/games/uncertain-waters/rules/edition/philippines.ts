import { toEdition } from './edition-schema.ts';
import type { Edition } from './edition.ts';
import data from './philippines.json' with { type: 'json' };

/** The built-in edition. Version 1 transcripts and game codes depend on its numbers, so they never change. */
export const philippines: Edition = toEdition(data);
