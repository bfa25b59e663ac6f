import { fileNameOf, joinPath } from '../model/paths.js';
import { nearest, outwardsFrom, type FileIndex } from './file-index.js';
import type { GoPackages } from './go-packages.js';
import { isAbsolutePath, isDependency, normalisePath, sharedEnding } from './written-path.js';

/** Turns a path as a tool wrote it into a file of the repository. */
export class PathResolver {
  private readonly root: string;

  constructor(
    private readonly index: FileIndex,
    private readonly go: GoPackages,
    root: string,
  ) {
    this.root = normalisePath(`${root}/`);
  }

  resolve(written: string, directory: string): string | null {
    const path = normalisePath(written);
    if (path.startsWith(this.root)) {
      const own = path.slice(this.root.length);
      return this.index.has(own) ? own : null;
    }
    if (isAbsolutePath(path)) return this.byEnding(path, directory);
    return this.exactly(path, directory) ?? this.byImportPath(path) ?? this.byEnding(path, directory);
  }

  /** Where the checkout itself lies does not make its files dependencies. */
  isDependency(written: string): boolean {
    const path = normalisePath(written);
    return isDependency(path.startsWith(this.root) ? path.slice(this.root.length) : path);
  }

  private exactly(path: string, directory: string): string | null {
    const candidates = outwardsFrom(directory).map((folder) => joinPath(folder, path));
    return candidates.find((file) => !/^\.\.(?:\/|$)/.test(file) && this.index.has(file)) ?? null;
  }

  private byImportPath(path: string): string | null {
    const file = path.endsWith('.go') ? this.go.pathOf(path) : null;
    return file !== null && this.index.has(file) ? file : null;
  }

  /** For another machine's paths, and those that start in an unknown folder. */
  private byEnding(path: string, directory: string): string | null {
    if (this.isDependency(path)) return null;
    const segments = path.split('/').filter((segment) => segment !== '..');
    const matches = this.index
      .named(fileNameOf(path))
      .map((file) => ({ file, fit: this.fit(file, segments) }));
    const best = matches.reduce((most, { fit }) => Math.max(most, fit), 0);
    if (best === 0) return null;
    return nearest(
      matches.filter(({ fit }) => fit === best).map(({ file }) => file),
      directory,
    );
  }

  /** Higher for a longer shared ending, and for a file whose whole path is shared. Zero for another file. */
  private fit(file: string, written: readonly string[]): number {
    const own = file.split('/');
    const shared = sharedEnding(own, written);
    if (shared === written.length) return 2 * shared;
    const before = written.at(-1 - shared) ?? '';
    const absolute = isAbsolutePath(`${written[0]}/`);
    if (shared === own.length) return absolute || (shared > 1 && !before.includes(' ')) ? 2 * shared + 1 : 0;
    // One folder of the repository was built elsewhere, as /app is in a container; unless a sibling of it is meant.
    const isMounted = absolute && (shared > 1 || written.length <= 3);
    return isMounted && !this.index.hasDirectory(joinPath(...own.slice(0, -1 - shared), before))
      ? 2 * shared
      : 0;
  }
}
