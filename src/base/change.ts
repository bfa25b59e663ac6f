import type { Change, FileChange } from '../model/change.js';
import { lazy } from '../model/memo.js';
import type { FileTree } from '../model/repo.js';
import { parseDiff } from '../parse/diff.js';
import { scanCommit } from '../scan/commit.js';
import { findBase, type BaseCommits, type NoBase } from '../scan/merge-base.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';
import { gitOnline } from '../system/git.js';

export interface FoundChange extends Change, BaseCommits {}

// Spelled out, since a user's git config or attributes could change or hide what is printed.
export const DIFF =
  'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(
    ' ',
  );

function untrackedFiles(tree: FileTree): FileChange[] {
  return (tree.untracked ?? []).map((path) => ({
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
  const args = [...DIFF, commits.mergeBase, '--'];
  const local = gitBytes(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
  // A partial clone has to fetch the old contents.
  const diff = local
    ? { ok: true, stdout: local.toString(), stderr: '' }
    : await gitOnline(root, args, host.gitLogin);
  if (!diff.ok) return { why: diff.stderr };
  // What git does not track there was made by the job, and is no part of the pull request.
  const files = [...parseDiff(diff.stdout), ...(commits.isTestMerge ? [] : untrackedFiles(tree))];
  const base = lazy(() => scanCommit(root, commits.mergeBase));
  return {
    ...commits,
    head: tree,
    files,
    get base() {
      return base();
    },
  };
}
