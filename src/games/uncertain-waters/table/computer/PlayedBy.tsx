import type { ReactElement } from 'react';
import { COMPUTER_PLAYERS, type ComputerPlayer } from '../../rules/record/game.ts';
import { Field } from '../../../../kit/controls/fields.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import '../../common/model/words.ts';

interface PlayedByProps {
  readonly label: string;
  /** Undefined for a person. */
  readonly value: ComputerPlayer | undefined;
  readonly onChange: (value: ComputerPlayer | undefined) => void;
}

export function PlayedBy({ label, value, onChange }: PlayedByProps): ReactElement {
  const t = useT();
  return (
    <div>
      <Field label={label}>
        <select
          value={value ?? ''}
          onChange={({ target }) => onChange(COMPUTER_PLAYERS.find((name) => name === target.value))}
        >
          <option value="">{t('computer.person')}</option>
          {[...COMPUTER_PLAYERS].reverse().map((name) => (
            <option key={name} value={name}>
              {t('computer.option', { player: t(`computer.${name}`) })}
            </option>
          ))}
        </select>
      </Field>
      {value && <p className="hint">{t(`computer.${value}-help`)}</p>}
    </div>
  );
}
