import { posix } from 'node:path';

// Every path in the model is relative to the repository's root, with `/`; the root itself is `.`.

export function joinPath(...parts: readonly string[]): string {
  return posix.join(...parts).replace(/(.)\/$/, '$1');
}

export function directoryOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** True for the directory itself too. */
export function isWithin(directory: string, path: string): boolean {
  return directory === '.' || (path.startsWith(directory) && (path[directory.length] ?? '/') === '/');
}

export function relativePath(from: string, to: string): string {
  return posix.relative(`/${from}`, `/${to}`) || '.';
}

/** One directory is the other, or lies within it. */
export function areNested(a: string, b: string): boolean {
  return isWithin(a, b) || isWithin(b, a);
}
