import { useId, useRef, useState, type ReactElement } from 'react';
import { useT } from './useT.ts';
import './fields.css';
import './words.ts';

interface CountInputProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly onChange: (count: number) => void;
}

/** A typed count. What is no whole number stays in the box, marked, and the count is as it was before typing. */
export function CountInput({ label, value, max, onChange }: CountInputProps): ReactElement {
  const t = useT();
  const faultId = useId();
  const before = useRef(value);
  const [refused, setRefused] = useState<{ text: string; value: number } | null>(null);
  const shown = refused?.value === value ? refused.text : null;

  function type(text: string): void {
    const isCount = /^\d*$/.test(text.trim()) && Number(text) <= max;
    setRefused(isCount ? null : { text, value: before.current });
    onChange(isCount ? Number(text) : before.current);
  }

  return (
    <span className="count-input">
      <input
        inputMode="numeric"
        placeholder="0"
        aria-label={label}
        aria-invalid={shown !== null}
        aria-describedby={shown === null ? undefined : faultId}
        value={shown ?? (value || '')}
        onFocus={() => (before.current = value)}
        onChange={({ target }) => type(target.value)}
      />
      {shown !== null && (
        <span id={faultId} role="alert">
          {t('common.not-a-count', { max })}
        </span>
      )}
    </span>
  );
}
