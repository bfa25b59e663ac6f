import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const REPOSITORY = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
export const FIXTURES = join(REPOSITORY, '__tests__', 'fixtures');

/** A value that is neither text nor bytes is written as JSON. */
export type Files = Record<string, string | Buffer | object>;

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tiergate-test-')));
  folders.push(folder);
  return folder;
}

/** A file that starts with `#!` is made executable. */
export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const data =
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data, { mode: data.toString().startsWith('#!') ? 0o755 : 0o644 });
  }
}

interface ProjectOptions {
  /** A folder of `fixtures/` to start from. */
  fixture?: string;
  /** Lends it this repository's packages, or those of the toolbox with this name. */
  modules?: true | string;
}

/** A throw-away project. */
export function project(files: Files = {}, { fixture, modules }: ProjectOptions = {}) {
  const root = scratchFolder();
  if (fixture) cpSync(join(FIXTURES, fixture), root, { recursive: true });
  writeFiles(root, files);
  if (modules) {
    const owner = modules === true ? REPOSITORY : join(REPOSITORY, '__tests__', 'toolbox', modules);
    symlinkSync(join(owner, 'node_modules'), join(root, 'node_modules'), 'junction');
  }
  return root;
}

export function git(root: string, ...args: string[]) {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** Writes the files and commits everything, in a new repository if need be. Gives the commit. */
export function commit(root: string, files: Files = {}) {
  writeFiles(root, files);
  git(root, 'init', '-q', '-b', 'main');
  git(root, 'add', '-A', '--', '.', ':!node_modules');
  git(root, 'commit', '-q', '--allow-empty', '-m', 'change');
  return git(root, 'rev-parse', 'HEAD');
}
