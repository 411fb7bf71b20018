import type { ReactElement } from 'react';
import { editionShelf, listEditions } from './shelf.ts';
import { Field } from '../../../../kit/controls/fields.tsx';
import { useLoaded } from '../../../../kit/controls/useLoaded.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import '../scenario/words.ts';

const SHARED = 'shared';

interface EditionPickerProps {
  /** A stored edition's id, for `loadEdition`. Empty for the built-in one, undefined for a shared one. */
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

export function EditionPicker({ value, onChange }: EditionPickerProps): ReactElement {
  const t = useT();
  const { value: rows = [] } = useLoaded(listEditions, editionShelf.subscribe);
  return (
    <Field label={t('edition.picker')}>
      <select value={value ?? SHARED} onChange={({ target }) => onChange(target.value)}>
        {value === undefined && <option value={SHARED}>{t('edition.shared')}</option>}
        <option value="">{t('edition.built-in')}</option>
        {rows.map(({ id, summary }) => (
          <option key={id} value={id}>
            {summary?.name || t('edition.unnamed')}
          </option>
        ))}
      </select>
    </Field>
  );
}
