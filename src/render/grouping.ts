/** Groups come in the order of their first members. `Map.groupBy` needs Node 21. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function distinct<T>(items: readonly (T | null)[]): T[] {
  return [...new Set(items)].filter((item) => item !== null);
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number | null): number {
  return items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);
}
