import { join } from 'node:path';
import { lstatSync } from 'node:fs';
import { type FileState, hasSameContent, readState, writeState } from '../system/file-state.js';
import { gitBytes } from '../system/git-sync.js';

function stateOf(path: string): FileState {
  try {
    return lstatSync(path).isDirectory() ? null : readState(path);
  } catch {
    return null;
  }
}

/** The tracked files that differ from the last commit, or from the index if there is none. */
function dirtyFiles(root: string): string[] {
  const diff = ['diff', '--name-only', '--no-renames', '--ignore-submodules', '--relative', '-z'];
  return String(gitBytes(root, [...diff, 'HEAD', '--']) ?? gitBytes(root, diff) ?? '')
    .split('\0')
    .filter(Boolean);
}

/** The tracked files as they are when this is made. */
export class TrackedFiles {
  private readonly dirty: ReadonlyMap<string, FileState>;

  constructor(private readonly root: string) {
    this.dirty = new Map(dirtyFiles(root).map((file) => [file, stateOf(join(root, file))]));
  }

  /** Those that have changed since. */
  rewritten(): string[] {
    const edited = [...this.dirty].filter(([file, state]) => !hasSameContent(state, this.now(file)));
    const others = dirtyFiles(this.root).filter((file) => !this.dirty.has(file));
    return [...edited.map(([file]) => file), ...others].sort();
  }

  /** Puts the earlier content of these files back while `work` runs. If the run is killed, that content stays. */
  async whileRestored<T>(files: readonly string[], work: () => Promise<T>): Promise<T> {
    const swaps = files.map((file) => ({ file, later: this.now(file), earlier: this.earlier(file) }));
    const write = (file: string, state: FileState): void =>
      writeState(join(this.root, file), state, Date.now() / 1000);
    try {
      for (const { file, earlier } of swaps) if (earlier) write(file, earlier);
      return await work();
    } finally {
      for (const { file, earlier, later } of swaps)
        if (earlier && hasSameContent(this.now(file), earlier)) write(file, later);
    }
  }

  private now(file: string): FileState {
    return stateOf(join(this.root, file));
  }

  private earlier(file: string): FileState {
    if (this.dirty.has(file)) return this.dirty.get(file) ?? null;
    const bytes = gitBytes(this.root, ['cat-file', '--filters', `HEAD:./${file}`]);
    return bytes && { isLink: false, mode: 0o644, ...this.now(file), bytes };
  }
}

/** Call the result after a command, for the tracked files that it left changed. */
export function watchTrackedFiles(root: string): () => string[] {
  const files = new TrackedFiles(root);
  return () => files.rewritten();
}
