/** The first of the items with the highest worth. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T | undefined {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))];
}
