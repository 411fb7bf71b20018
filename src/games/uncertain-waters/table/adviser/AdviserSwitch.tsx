import type { ReactElement } from 'react';
import type { GameOptions } from '../../rules/record/game.ts';
import { Switch } from '../../../../kit/controls/fields.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import './words.ts';

interface AdviserSwitchProps {
  readonly options: GameOptions;
  readonly onChange: (options: GameOptions) => void;
}

export function AdviserSwitch({ options, onChange }: AdviserSwitchProps): ReactElement {
  const t = useT();
  return (
    <Switch
      label={t('adviser.allow')}
      hint={t('adviser.allow-help')}
      value={!options.adviserOff}
      onChange={(allowed) => onChange({ ...options, adviserOff: !allowed })}
    />
  );
}
