import type { ReactElement } from 'react';
import { Disclosure, Field } from '../../../../kit/controls/fields.tsx';
import type { Editing } from '../store/session.ts';
import { MAX_NOTE_LENGTH } from '../../rules/edition/towns/town.ts';
import type { SpaceId } from '../../rules/edition/edition.ts';
import { clipped } from '../../../../kit/files/text.ts';
import { placeName } from '../../rules/narration/names.ts';
import { useT } from '../../../../kit/controls/useT.ts';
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
      return now.scenario && held && place
        ? {
            ...now,
            scenario: {
              ...now.scenario,
              town: withLocation(held, space, {
                ...place,
                note: clipped(note, MAX_NOTE_LENGTH) || undefined,
              }),
            },
          }
        : now;
    });
  }
  return (
    <Disclosure summary={t('workshop.place-notes')}>
      {Object.entries(town.locations).map(([space, place]) => (
        <Field key={space} label={t.say(placeName(Number(space), place))}>
          <textarea
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            value={place.note ?? ''}
            onChange={({ target }) => write(Number(space), target.value)}
          />
        </Field>
      ))}
    </Disclosure>
  );
}
