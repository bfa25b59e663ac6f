import { memoiseRecent } from '../model/memo.js';

/** Hides the secrets in a text, as was done to every log. */
export type Redact = (text: string) => string;

/**
 * A secret can be a word that also names a folder or a file, and a log then holds the path with a mask in it.
 * The function that this gives puts back each name that only one of the real paths' names can have been.
 */
export function unmasker(realPaths: () => readonly string[], redact: Redact): (path: string) => string {
  let names: readonly string[] | undefined;
  const realName = memoiseRecent((masked) => {
    names ??= [...new Set(realPaths().flatMap((path) => path.split('/')))];
    const [only = masked, ...others] = names.filter((name) => redact(name) === masked);
    return others.length === 0 ? only : masked;
  });
  return (path) =>
    path.includes('*')
      ? path.replace(/[^/\\]+/g, (name) => (name.includes('*') ? realName(name) : name))
      : path;
}
