import type { ReactElement } from 'react';
import { Disclosure } from '../../../../kit/controls/fields.tsx';
import type { Editing } from '../store/session.ts';
import { MAX_NOTE_LENGTH } from '../../rules/edition/towns/town.ts';
import type { SpaceId } from '../../rules/edition/edition.ts';
import { placeName } from '../../rules/narration/names.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import { TextField } from '../../../../kit/controls/TextField.tsx';
import { withLocation } from '../../rules/edition/towns/edits.ts';
import '../words.ts';

/** What residents said is printed as it stands, so it can be put right here. The deal stays the same. */
export function PlaceNotes({ workshop, change }: Editing): ReactElement | null {
  const t = useT();
  const town = workshop.scenario?.town;
  if (!town) return null;
  function write(space: SpaceId, note: string): void {
    change((now) => {
      const held = now.scenario?.town;
      const place = held?.locations[space];
      if (!now.scenario || !held || !place) return now;
      const noted = withLocation(held, space, { ...place, note: note || undefined });
      return { ...now, scenario: { ...now.scenario, town: noted } };
    });
  }
  return (
    <Disclosure summary={t('workshop.place-notes')}>
      {Object.entries(town.locations).map(([space, place]) => (
        <TextField
          key={space}
          label={t.say(placeName(Number(space), place))}
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          value={place.note ?? ''}
          onChange={(note) => write(Number(space), note)}
        />
      ))}
    </Disclosure>
  );
}
