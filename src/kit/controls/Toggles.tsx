import './fields.css';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface TogglesProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly options: readonly { readonly value: Value; readonly label: ReactNode }[];
  /** Gets the values in the order of the options. */
  readonly onChange: (values: Value[]) => void;
}

/** Any of a few, all in view. */
export function Toggles<Value extends string | number>({
  label,
  values,
  options,
  onChange,
}: TogglesProps<Value>): ReactElement {
  function toggle(toggled: Value): void {
    onChange(
      options.map(({ value }) => value).filter((value) => values.includes(value) !== (value === toggled)),
    );
  }
  return (
    <fieldset className="choices">
      <legend className="field-label">{label}</legend>
      {options.map((option) => (
        <label key={option.value} className="choice" data-checked={values.includes(option.value)}>
          <input
            type="checkbox"
            checked={values.includes(option.value)}
            onChange={() => toggle(option.value)}
          />
          <Check aria-hidden visibility={values.includes(option.value) ? 'visible' : 'hidden'} />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
