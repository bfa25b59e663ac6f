export function memoise<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

export function lazy<V>(compute: () => V): () => V {
  const get = memoise(compute);
  return () => get(undefined);
}
