import { create } from 'zustand';

const useTexts = create<Readonly<Record<string, string>>>(() => ({}));

/** Typed text that is not yet submitted, by field. It outlives its form, so closing a dialog loses none. */
export function useUnsent<Field extends string>(
  form: string,
): [read: (field: Field) => string, write: (field: Field, text: string) => void] {
  const texts = useTexts();
  return [
    (field) => texts[`${form}/${field}`] ?? '',
    (field, text) => useTexts.setState({ [`${form}/${field}`]: text }),
  ];
}
