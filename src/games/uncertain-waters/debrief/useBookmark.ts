import { useState } from 'react';
import * as v from 'valibot';
import { readTabValue, writeTabValue } from '../../../kit/browser/preferences.ts';
import { SLIDE_IDS, VERSIONS } from './agenda.ts';

const bookmarkSchema = v.object({ version: v.picklist(VERSIONS), slide: v.picklist(SLIDE_IDS) });

type Bookmark = v.InferOutput<typeof bookmarkSchema>;

/** The version and slide that this tab shows of a game. They outlast a reload, and a what-if. */
export function useBookmark(gameId: string): [Bookmark, (change: Partial<Bookmark>) => void] {
  const name = `debrief/${gameId}`;
  const [bookmark, setBookmark] = useState<Bookmark>(() => {
    const stored = readTabValue(name);
    return v.is(bookmarkSchema, stored) ? stored : { version: 10, slide: 'feel' };
  });

  function move(change: Partial<Bookmark>): void {
    const moved = { ...bookmark, ...change };
    setBookmark(moved);
    writeTabValue(name, moved);
  }

  return [bookmark, move];
}
