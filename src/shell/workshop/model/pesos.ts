import { MAX_COST } from './gathering.ts';

const IN_FULL = /^(\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.00?)?$/;
const IN_SHORT = /^(\d+(?:\.\d{1,3})?) ?(k|m|million|milyon)$/;

/** Pesos as people write them: "₱50,000", "50 000", "50000.00", "50k" or "1.5M". Undefined for nothing, and null for anything else. */
export function costIn(typed: string): number | undefined | null {
  if (typed.trim() === '') return undefined;
  const figure = typed
    .toLowerCase()
    .replace(/^\s*(?:₱|php|p)?/, '')
    .trim();
  const [, short, unit] = IN_SHORT.exec(figure) ?? [];
  const cost = short
    ? Math.round(Number(short) * (unit === 'k' ? 1e3 : 1e6))
    : Number(IN_FULL.exec(figure)?.[1]?.replace(/\D/g, ''));
  return cost <= MAX_COST ? cost : null;
}
