import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../../system/git.js';

/** The tracked files that differ from the index, each with a digest of what it holds now. */
async function dirtyFiles(root: string): Promise<Map<string, string>> {
  const { stdout } = await git(root, ['diff', '--name-only', '--ignore-submodules', '--relative', '-z']);
  const digestOf = (path: string): string =>
    existsSync(path) && statSync(path).isFile()
      ? createHash('sha256').update(readFileSync(path)).digest('hex')
      : '';
  return new Map(
    stdout
      .split('\0')
      .filter(Boolean)
      .map((file) => [file, digestOf(join(root, file))]),
  );
}

/** Call the result after a command, for the tracked files that it left changed. */
export async function watchTrackedFiles(root: string): Promise<() => Promise<string[]>> {
  const before = await dirtyFiles(root);
  return async () => {
    const after = await dirtyFiles(root);
    return [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
  };
}
