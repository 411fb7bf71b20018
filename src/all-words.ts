/** Words load with their feature. A language's spreadsheet needs them all. */

import.meta.glob('./**/words.ts', { eager: true });
