import { posix } from 'node:path';
import { directoryOf } from '../model/paths.js';

/** Folders that hold installed packages or a tool's state, whether or not anything ignores them. */
export const FOREIGN_FOLDERS = ['.git', 'node_modules', 'site-packages', '__pycache__', '.tox', '.nox'];

const IN_FOREIGN_FOLDER = new RegExp(`(^|/)(${FOREIGN_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
const ENVIRONMENT_MARKER = /\/(pyvenv\.cfg|conda-meta\/history)$/;

/** The path in its plain form, or null if it leads out of the tree or into installed packages. */
export function ownPath(path: string): string | null {
  const plain = posix.normalize(path);
  const outside = plain.startsWith('/') || plain.startsWith('../') || plain.includes('\0');
  return outside || IN_FOREIGN_FOLDER.test(plain) ? null : plain;
}

/** Sorted, each once, without installed packages and Python environments. */
export function ownFiles(paths: readonly string[]): string[] {
  const environments = new Set(
    paths.filter((path) => ENVIRONMENT_MARKER.test(path)).map((path) => path.replace(ENVIRONMENT_MARKER, '')),
  );
  const inEnvironment = (path: string): boolean =>
    path !== '.' && (environments.has(path) || inEnvironment(directoryOf(path)));
  return paths
    .filter((path) => !IN_FOREIGN_FOLDER.test(path) && !(environments.size > 0 && inEnvironment(path)))
    .sort()
    .filter((path, index, sorted) => path !== sorted[index + 1]);
}
