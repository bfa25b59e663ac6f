export function memoise<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = compute(key)));
    return value as V;
  };
}

export function lazy<V>(compute: () => V): () => V {
  const get = memoise(compute);
  return () => get(undefined);
}

/** It starts afresh when full, since a report may hold a million different names. */
export function memoiseRecent<T>(answer: (key: string) => T, capacity = 20_000): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (answers.size >= capacity) answers.clear();
    const value = answer(key);
    // A copy, as the key may be a slice that holds a whole chunk of the report.
    answers.set(Buffer.from(key).toString(), value);
    return value;
  };
}
