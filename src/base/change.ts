import type { Change, FileChange } from '../model/change.js';
import type { FileTree } from '../model/repo.js';
import { parseDiff } from '../parse/diff.js';
import { scanCommit } from '../scan/commit.js';
import { findBase, type BaseCommits, type NoBase } from '../scan/merge-base.js';
import { git, gitOnline } from '../system/git.js';
import type { RunContext } from '../step/context.js';

export interface FoundChange extends Change, BaseCommits {}

// Spelled out, since a user's git config or attributes could change or hide what is printed.
export const DIFF =
  'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(
    ' ',
  );

async function untrackedFiles(root: string, tree: FileTree): Promise<FileChange[]> {
  const { stdout } = await git(root, ['ls-files', '--others', '--exclude-standard', '-z']);
  const untracked = new Set(stdout.split('\0'));
  return tree.files
    .filter((path) => untracked.has(path))
    .map((path) => ({
      oldPath: null,
      path,
      get hunks() {
        return [{ oldLine: 0, newLine: 1, removed: [], added: tree.read(path)?.split('\n') ?? [] }];
      },
    }));
}

/** The working tree against the merge base. */
export async function findChange(
  ref: string,
  { settings, host, tree }: RunContext,
): Promise<FoundChange | NoBase> {
  const { root } = settings.workspace;
  const commits = await findBase(
    { root, login: host.gitLogin },
    ref,
    settings.inputs.base === null ? host.change : null,
  );
  if ('why' in commits) return commits;
  // A partial clone fetches the old contents now.
  const diff = await gitOnline(root, [...DIFF, commits.mergeBase, '--'], host.gitLogin);
  if (!diff.ok) return { why: diff.stderr };
  const files = [...parseDiff(diff.stdout), ...(await untrackedFiles(root, tree))];
  return { ...commits, base: scanCommit(root, commits.mergeBase), head: tree, files };
}
