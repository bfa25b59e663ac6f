import type { ChangeContext, GitLogin } from '../model/host.js';
import { gitBytes, headCommit } from '../system/git-sync.js';
import { git, gitOnline } from '../system/git.js';

/** `tip` is the base branch as it stands; `mergeBase` is where the change left it. */
export interface BaseCommits {
  readonly tip: string;
  readonly mergeBase: string;
  readonly isTestMerge: boolean;
}

/** Why the base was not found, mostly in git's words. */
export interface NoBase {
  readonly why: string;
}

interface Clone {
  readonly root: string;
  readonly login?: GitLogin;
}

const DEPTHS = [50, 500, 5000];

function output(root: string, args: readonly string[]): string | null {
  return gitBytes(root, args)?.toString().trim() ?? null;
}

function commitOf(root: string, ref: string): string | null {
  return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

function isShallow(root: string): boolean {
  return output(root, ['rev-parse', '--is-shallow-repository']) === 'true';
}

/** Gives git's complaint, or null if it worked. */
async function fetchCommits(
  { root, login }: Clone,
  refs: readonly string[],
  depth: number,
): Promise<string | null> {
  // A depth would make a full clone shallow.
  const limit = isShallow(root) ? [`--depth=${depth}`] : [];
  const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
  const args = [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs];
  const { ok, stderr } = await gitOnline(root, args, login);
  return ok ? null : stderr;
}

async function obtain(clone: Clone, ref: string): Promise<string | NoBase> {
  const { root } = clone;
  const local = commitOf(root, ref) ?? commitOf(root, `origin/${ref}`);
  if (local) return local;
  // With a colon or a plus it would be a refspec, which writes to the user's branches.
  if (/[:+]/.test(ref)) return { why: 'It is not a commit' };
  const why = await fetchCommits(clone, [ref.replace(/^origin\//, '')], 1);
  return why === null ? (commitOf(root, 'FETCH_HEAD') ?? { why: 'It is not a commit' }) : { why };
}

async function mergeBaseWith(clone: Clone, tip: string, head: string): Promise<string | NoBase> {
  const { root } = clone;
  for (const depth of DEPTHS) {
    if (output(root, ['merge-base', tip, head]) || !isShallow(root)) break;
    // A commit that was made here is not on the remote.
    const why =
      (await fetchCommits(clone, [tip, head], depth)) === null
        ? null
        : await fetchCommits(clone, [tip], depth);
    if (why !== null) return { why };
  }
  return output(root, ['merge-base', tip, head]) ?? { why: 'It shares no history with the checkout' };
}

/** A diff to a commit, which is fetched only if git turns out not to have it. Null if it cannot be fetched. */
export async function diffTo(clone: Clone, commit: string, args: readonly string[]): Promise<string | null> {
  const diff = (): string | null => gitBytes(clone.root, [...args, commit, '--'])?.toString() ?? null;
  return diff() ?? (typeof (await obtain(clone, commit)) === 'string' ? diff() : null);
}

/** Finds the base, and fetches as little as it takes. */
export async function findBase(
  clone: Clone,
  ref: string,
  event: ChangeContext | null,
): Promise<BaseCommits | NoBase> {
  const head = headCommit(clone.root);
  if (!head) return { why: (await git(clone.root, ['rev-parse', '--verify', 'HEAD'])).stderr };
  const [firstParent, secondParent] = head.parents;
  // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
  const isTestMerge = event !== null && secondParent === event.headSha;
  const wanted = isTestMerge && firstParent ? firstParent : ref;
  const tip = wanted === firstParent && head.hasFirstParent ? wanted : await obtain(clone, wanted);
  if (typeof tip !== 'string') return tip;
  if (tip === firstParent || event?.event === 'merge-queue') return { tip, mergeBase: tip, isTestMerge };
  const mergeBase = await mergeBaseWith(clone, tip, head.sha);
  return typeof mergeBase === 'string' ? { tip, mergeBase, isTestMerge } : mergeBase;
}
