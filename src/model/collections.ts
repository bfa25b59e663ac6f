type Group<T> = [T, ...T[]];

/** The first item for each key, in their order. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown = (item) => item): T[] {
  const byKey = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.has(key)) byKey.set(key, item);
  }
  return [...byKey.values()];
}

/** Each value once, and no null. */
export function distinct<T>(items: readonly (T | null)[]): T[] {
  return [...new Set(items)].filter((item) => item !== null);
}

/** `Map.groupBy` needs Node 21. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The groups without their keys, in the order of their first members. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): Group<T>[] {
  return [...groupBy(items, keyOf).values()];
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number | null | undefined): number {
  return items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);
}
