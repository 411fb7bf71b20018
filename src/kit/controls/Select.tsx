import type { ReactElement } from 'react';
import { Field } from './fields.tsx';

interface SelectProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly onChange: (value: Value) => void;
}

/** One of many, keeping the type of its values. */
export function Select<Value extends string | number>({
  label,
  hideLabel,
  value,
  options,
  onChange,
}: SelectProps<Value>): ReactElement {
  const list = (
    <select
      aria-label={hideLabel ? label : undefined}
      value={value}
      onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return hideLabel ? list : <Field label={label}>{list}</Field>;
}
