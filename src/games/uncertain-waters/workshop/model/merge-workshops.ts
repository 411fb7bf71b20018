/** Two copies of one workshop, as when two laptops each gathered some tables. */

import { sameJson } from '../../../../kit/files/values.ts';
import { amended, MAX_ACTIONS, MAX_PHOTOS } from '../../../../shell/workshop/model/gathering.ts';
import { mergeGame, withSummary } from './merge.ts';
import { markOf } from './slots.ts';
import { hasGame, MAX_RESULTS, newWorkshop, type GameResult, type Workshop } from './workshop.ts';

export interface MergedWorkshops {
  readonly workshop: Workshop;
  /** Something is typed differently in the two, and the other copy's words for it are not in the merged one. */
  readonly differs: boolean;
}

const TYPED = [
  'title',
  'date',
  'place',
  'scenario',
  'attendance',
  'questions',
  'notes',
  'office',
  'addressee',
  'followUpDate',
] as const;

function withGame(workshop: Workshop, { game, table, sitting, ...theirs }: GameResult): Workshop {
  const said = theirs.tableGuessed ? {} : { table, ...(theirs.sittingNamed && { sitting }) };
  const { workshop: merged, id, outcome } = mergeGame(workshop, { game, ...said });
  if (outcome !== 'added' || !theirs.tickedNotes) return merged;
  return { ...merged, results: amended(merged.results, id, () => ({ tickedNotes: theirs.tickedNotes })) };
}

function withResultsOf(other: Workshop, lead: Workshop): Workshop {
  const unmatched = new Set(lead.results);
  let workshop = lead;
  for (const theirs of other.results) {
    if (lead.deleted?.includes(markOf(theirs))) continue;
    if (hasGame(theirs)) {
      workshop = withGame(workshop, theirs);
      continue;
    }
    const twin = [...unmatched].find(
      (ours) =>
        !hasGame(ours) &&
        sameJson(ours.summary, theirs.summary) &&
        (ours.id === theirs.id || ours.table === theirs.table),
    );
    if (twin) unmatched.delete(twin);
    else workshop = withSummary(workshop, theirs.table, theirs.summary, theirs.id, theirs.paper);
  }
  return workshop;
}

/** `lead` gains the results, actions and filled-in fields that only `other` has, and loses nothing. */
export function mergeWorkshops(lead: Workshop, other: Workshop): MergedWorkshops {
  let differs = false;
  function fuller<Value>(ours: Value, theirs: Value, blank: Value): Value {
    if (ours === undefined || sameJson(ours, blank)) return theirs;
    if (theirs === undefined) return ours;
    differs ||= !sameJson(theirs, blank) && !sameJson(ours, theirs);
    return ours;
  }
  const isNewTo =
    (ours: readonly { id: string }[]) =>
    ({ id }: { id: string }): boolean =>
      !ours.some((held) => held.id === id) && !lead.deleted?.includes(id);

  const blank = newWorkshop(lead.id);
  const typed = Object.fromEntries(
    TYPED.map((field) => [field, fuller(lead[field], other[field], blank[field])]),
  );
  const tables = Array.from({ length: Math.max(lead.tables.length, other.tables.length) }, (_, at) =>
    fuller(lead.tables[at] ?? '', other.tables[at] ?? '', ''),
  );
  differs ||= other.actions.some((theirs) =>
    lead.actions.some((ours) => ours.id === theirs.id && !sameJson(ours, theirs)),
  );
  const actions = [...lead.actions, ...other.actions.filter(isNewTo(lead.actions))];
  differs ||= actions.length > MAX_ACTIONS;
  const { setAside: held = [], results, photos: own = [] } = lead;
  const photos = [...own, ...(other.photos ?? []).filter(isNewTo(own))];
  differs ||= photos.length > MAX_PHOTOS;
  const setAside = [...held, ...(other.setAside ?? []).filter(isNewTo([...held, ...results]))].slice(
    0,
    MAX_RESULTS,
  );
  const merged = {
    ...lead,
    ...typed,
    tables,
    actions: actions.slice(0, MAX_ACTIONS),
    ...(photos.length > 0 && { photos: photos.slice(0, MAX_PHOTOS) }),
    ...(setAside.length > 0 && { setAside }),
  };
  return { workshop: withResultsOf(other, merged), differs };
}
