import type { ChangeEvent, ComponentProps, ElementType, ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../files/schema.ts';
import { clipped } from '../files/text.ts';
import { Field } from './fields.tsx';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** Makes it a box of several lines. */
  readonly rows?: number;
  readonly onChange: (text: string) => void;
}

/** Some phone keyboards type past `maxLength`, so the text is cut too. A shared device remembers none of it. */
export function TextField({ label, hideLabel, onChange, ...rest }: TextFieldProps): ReactElement {
  const Box = (rest.rows ? 'textarea' : 'input') as ElementType;
  const type = ({ target }: ChangeEvent<HTMLInputElement>): void =>
    onChange(clipped(target.value, rest.maxLength ?? Infinity));
  const box = <Box autoComplete="off" aria-label={hideLabel ? label : undefined} onChange={type} {...rest} />;
  return hideLabel ? box : <Field label={label}>{box}</Field>;
}

export function NameField(props: TextFieldProps): ReactElement {
  return <TextField maxLength={MAX_NAME_LENGTH} {...props} />;
}
