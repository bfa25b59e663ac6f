import picomatch from 'picomatch';
import { memoise } from '../model/memo.js';
import { isWithin, joinPath, relativePath } from '../model/paths.js';
import { ancestorsOf } from './survey.js';

/**
 * A value for `Reading.selects`: the fewest paths, from the call's directory, that hold the files which run and
 * none of the others.
 */
export function selecting(
  directory: string,
  files: readonly string[],
  runs: (file: string) => boolean,
): string[] {
  const mixed = new Set(files.filter((file) => !runs(file)).flatMap(ancestorsOf));
  if (mixed.size === 0) return [];
  const paths = new Set(
    files.flatMap((file) => ancestorsOf(file).findLast((path) => !mixed.has(path)) ?? []),
  );
  // An empty list would mean all of them.
  return paths.size > 0 ? [...paths].map((path) => relativePath(directory, path)) : ['(none)'];
}

const matcherOf = memoise((glob: string) => picomatch(glob, { dot: true }));

/** Whether a call in `directory` with this `Reading.selects` runs the file. */
export function isSelected(file: string, selects: readonly string[] | undefined, directory: string): boolean {
  if (!selects?.length) return true;
  return selects.some((pattern) => {
    const path = joinPath(directory, pattern);
    return isWithin(path, file) || matcherOf(path)(file);
  });
}
