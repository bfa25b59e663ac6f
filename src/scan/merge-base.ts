import type { ChangeContext, GitLogin } from '../model/host.js';
import { git, gitOnline, parentsOfHead } from '../system/git.js';

/** `tip` is the base branch as it stands; `mergeBase` is where the change left it. */
export interface BaseCommits {
  readonly tip: string;
  readonly mergeBase: string;
}

/** Why the base cannot be had, mostly in git's words. */
export interface NoBase {
  readonly why: string;
}

interface Clone {
  readonly root: string;
  readonly login?: GitLogin;
}

const DEPTHS = [50, 500, 5000];

async function output(root: string, args: readonly string[]): Promise<string | null> {
  const { ok, stdout } = await git(root, args);
  return ok ? stdout.trim() : null;
}

function commitOf(root: string, ref: string): Promise<string | null> {
  return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

async function isShallow(root: string): Promise<boolean> {
  return (await output(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** Gives git's complaint, or null if it worked. */
async function fetchCommits(
  { root, login }: Clone,
  refs: readonly string[],
  depth: number,
): Promise<string | null> {
  // A depth would make a full clone shallow.
  const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
  const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
  const args = [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs];
  const { ok, stderr } = await gitOnline(root, args, login);
  return ok ? null : stderr;
}

async function obtain(clone: Clone, ref: string): Promise<string | NoBase> {
  const { root } = clone;
  const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
  if (local) return local;
  // With a colon or a plus it would be a refspec, which writes to the user's branches.
  if (/[:+]/.test(ref)) return { why: 'It names no commit' };
  const why = await fetchCommits(clone, [ref.replace(/^origin\//, '')], 1);
  return why === null ? ((await commitOf(root, 'FETCH_HEAD')) ?? { why: 'It names no commit' }) : { why };
}

async function mergeBaseWith(clone: Clone, tip: string, head: string): Promise<string | NoBase> {
  const { root } = clone;
  for (const depth of DEPTHS) {
    if ((await output(root, ['merge-base', tip, head])) || !(await isShallow(root))) break;
    // A commit that was made here is not on the remote.
    const why =
      (await fetchCommits(clone, [tip, head], depth)) === null
        ? null
        : await fetchCommits(clone, [tip], depth);
    if (why !== null) return { why };
  }
  return (await output(root, ['merge-base', tip, head])) ?? { why: 'It shares no history with the checkout' };
}

/** The pull request's head, fetched if need be. Null if the checkout is not its test merge, or it cannot be had. */
export async function headOfTestMerge(clone: Clone, { headSha }: ChangeContext): Promise<string | null> {
  const [, secondParent] = await parentsOfHead(clone.root);
  const head = secondParent === headSha ? await obtain(clone, headSha) : null;
  return typeof head === 'string' ? head : null;
}

/** Finds the base, and fetches as little as it takes. */
export async function findBase(
  clone: Clone,
  ref: string,
  event: ChangeContext | null,
): Promise<BaseCommits | NoBase> {
  const head = await git(clone.root, ['rev-parse', '--verify', 'HEAD']);
  if (!head.ok) return { why: head.stderr };
  const [firstParent, secondParent] = await parentsOfHead(clone.root);
  // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
  const isTestMerge = event !== null && secondParent === event.headSha;
  const tip = await obtain(clone, isTestMerge && firstParent ? firstParent : ref);
  if (typeof tip !== 'string') return tip;
  if (tip === firstParent || event?.event === 'merge-queue') return { tip, mergeBase: tip };
  const mergeBase = await mergeBaseWith(clone, tip, head.stdout.trim());
  return typeof mergeBase === 'string' ? { tip, mergeBase } : mergeBase;
}
