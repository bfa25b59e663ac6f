import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../system/files.js';
import { removeFile } from '../../system/folders.js';
import { gitBytes } from '../../system/git-sync.js';

/** Lockfiles, and the like that a package manager writes beside them. Yarn also reformats package.json. */
const BY_PRODUCT =
  /\.lockb?$|^(package(-lock)?\.json|pnpm-lock\.yaml|gems\.locked|\.pdm-python|\.pnp\..*js(on)?)$/;
const INSTALLED_FOLDER =
  /(^|\/)(node_modules|\.venv|vendor|deps|_build|\.yarn|\.dart_tool|\.pdm-build|__pycache__|[^/]+\.egg-info)\/$/;

function contentOf(path: string): Buffer | null {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : null;
}

function isSame(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}

/** What git would list beneath a directory, and does not ignore. An untracked folder ends in `/`. */
function listed(directory: string, ...flags: string[]): string[] {
  const names = gitBytes(directory, ['ls-files', '-z', '--exclude-standard', ...flags]);
  return String(names ?? '')
    .split('\0')
    .filter(Boolean);
}

/** Keeps installs from showing in `git status`. It touches only what package managers are known to write. */
export class ByProducts {
  private readonly changes: { path: string; before: Buffer | null; after: Buffer | null }[] = [];

  /** New folders of dependencies stay, and hide themselves from git as a virtual environment does. */
  async watch<T>(directory: string, install: () => Promise<T>): Promise<T> {
    if (!existsSync(directory)) return install();
    const files = (): string[] => namesIn(directory).filter((name) => BY_PRODUCT.test(name));
    const untracked = (): string[] => listed(directory, '--others', '--directory');
    const contents = new Map(files().map((name) => [name, contentOf(join(directory, name))]));
    const earlier = new Set(untracked());
    const result = await install();
    const added = untracked().filter((name) => !earlier.has(name));
    for (const folder of added.filter((name) => INSTALLED_FOLDER.test(name)))
      writeFileSync(join(directory, folder, '.gitignore'), '\n*\n', { flag: 'a' });
    for (const name of files().filter((each) => contents.has(each) || added.includes(each))) {
      const path = join(directory, name);
      const change = { path, before: contents.get(name) ?? null, after: contentOf(path) };
      if (!isSame(change.before, change.after)) this.changes.unshift(change);
    }
    return result;
  }

  has(path: string): boolean {
    return this.changes.some((change) => change.path === path);
  }

  /** Only after the steps, as Yarn, Bundler and Mix read their lockfile. A file that changed again is left. */
  undo(): void {
    for (const { path, before, after } of this.changes.splice(0)) {
      if (!isSame(contentOf(path), after)) continue;
      if (before) writeFileSync(path, before);
      else removeFile(path);
    }
  }
}
