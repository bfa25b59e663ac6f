/** The paths of a sorted list that start with a prefix. A binary search keeps a large project linear. */
export function startingWith(sorted: readonly string[], prefix: string): string[] {
  const firstWhere = (isPast: (path: string) => boolean): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isPast(sorted[middle] ?? '')) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return sorted.slice(
    firstWhere((path) => path >= prefix),
    firstWhere((path) => path > prefix && !path.startsWith(prefix)),
  );
}

/** The paths at or beneath one whose ending may be left out. */
export function pathsAt(sorted: readonly string[], path: string): readonly string[] {
  if (path === '.') return sorted;
  return startingWith(sorted, path).filter((file) => '/.'.includes(file.charAt(path.length)));
}
