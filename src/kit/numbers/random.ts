import alea from 'seedrandom/lib/alea.js';

/** Returns numbers from 0 up to 1. */
export type Random = () => number;

/** Each purpose has its own stream, so that drawing from one never shifts another. */
export function stream(seed: string, purpose: string): Random {
  return alea(`${seed}/${purpose}`);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  items.forEach((item, index) => {
    const place = Math.floor(random() * (index + 1));
    result.push(result[place] ?? item);
    result[place] = item;
  });
  return result;
}
