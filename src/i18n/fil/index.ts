import type { MessageKey } from '../message.ts';
import { events } from './events.ts';
import { names } from './names.ts';
import { problems } from './problems.ts';
import { sheets } from './sheets.ts';

/** Model-translated, and not reviewed by a speaker. */
export const filipino: Readonly<Record<MessageKey, string>> = {
  ...events,
  ...names,
  ...problems,
  ...sheets,
};
