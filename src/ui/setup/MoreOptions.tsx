import type { ReactElement } from 'react';
import { changeDraft, useSetupDraft } from '../../store/setup-draft.ts';
import { Disclosure, Switch } from '../controls/fields.tsx';
import { useT } from '../controls/useT.ts';
import { SetupTownPicker } from '../towns/SetupTown.tsx';
import { CustomFloods } from './CustomFloods.tsx';

export function MoreOptions(): ReactElement {
  const t = useT();
  const options = useSetupDraft((draft) => draft.options);
  return (
    <Disclosure summary={t('setup.more')}>
      <SetupTownPicker />
      <Switch
        label={t('table.real-dice')}
        hint={t('table.real-dice-help')}
        value={options.realDice ?? false}
        onChange={(realDice) => changeDraft({ options: { ...options, realDice } })}
      />
      <CustomFloods />
    </Disclosure>
  );
}
