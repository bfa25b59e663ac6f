import { isAbsolute, relative, sep } from 'node:path';

/** With `/`, and `.` for the folder itself; null if the path lies outside the folder. */
export function pathWithin(folder: string, path: string): string | null {
  const inside = relative(folder, path).replaceAll(sep, '/');
  return inside === '..' || inside.startsWith('../') || isAbsolute(inside) ? null : inside || '.';
}

/** Relative to the root, or absolute if it lies outside. */
export function shownPath(root: string, path: string): string {
  return pathWithin(root, path) ?? path.replaceAll(sep, '/');
}
