import type { MessageKey } from '../words/registry.ts';

/** The title of the screen that opens each kind of file, for a file given to the wrong reader. */
export const FORMAT_SCREENS = new Map<string, MessageKey>();
