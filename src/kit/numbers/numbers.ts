export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** "+3", "0" or "−2". */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}
