import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gitBytes } from '../system/git-sync.js';

/** The tracked files that differ from the index, each with a digest of what it holds now. */
function dirtyFiles(root: string): Map<string, string> {
  const names = gitBytes(root, ['diff', '--name-only', '--ignore-submodules', '--relative', '-z']);
  const digestOf = (path: string): string =>
    existsSync(path) && statSync(path).isFile()
      ? createHash('sha256').update(readFileSync(path)).digest('hex')
      : '';
  return new Map(
    String(names ?? '')
      .split('\0')
      .filter(Boolean)
      .map((file) => [file, digestOf(join(root, file))]),
  );
}

/** Call the result after a command, for the tracked files that it left changed. */
export function watchTrackedFiles(root: string): () => string[] {
  const before = dirtyFiles(root);
  return () => {
    const after = dirtyFiles(root);
    return [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
  };
}
