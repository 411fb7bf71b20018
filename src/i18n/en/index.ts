import { events } from './events.ts';
import { names } from './names.ts';
import { problems } from './problems.ts';
import { sheets } from './sheets.ts';

export const english = {
  ...events,
  ...names,
  ...problems,
  ...sheets,
};
