import { posix } from 'node:path';

const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function decodeUrlPath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A path as any tool on any system wrote it, with `/` and without a scheme or needless dots. */
export function normalisePath(written: string): string {
  const path = written.trim().replaceAll('\\', '/');
  const url = /^file:(?:\/\/[^/]*)?([^?#]*)/.exec(path)?.[1];
  const local = url === undefined ? path.replace(/^webpack:\/\/[^/]*\//, '') : decodeUrlPath(url);
  return posix
    .normalize(local)
    .replace(/^\/?(?:\?\/)?([a-z]):\//i, (_, drive: string) => `${drive.toUpperCase()}:/`);
}

export function isAbsolutePath(path: string): boolean {
  return /^(?:[A-Z]:)?\//.test(path);
}

/** Installed packages and the runtime's own files. */
export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

/** How many segments two paths share at their ends. */
export function sharedEnding(one: readonly string[], other: readonly string[]): number {
  let shared = 0;
  while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared)) shared++;
  return shared;
}
