import type { ChangeContext } from '../model/host.js';
import { git } from '../system/git.js';

/** `tip` is the base branch as it stands; `mergeBase` is where the change left it. */
export interface BaseCommits {
  readonly tip: string;
  readonly mergeBase: string;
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

async function fetchCommits(root: string, refs: readonly string[], depth: number): Promise<boolean> {
  // A depth would make a full clone shallow.
  const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
  const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
  return (await git(root, [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs])).ok;
}

async function obtain(root: string, ref: string): Promise<string | null> {
  const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
  if (local) return local;
  // With a colon or a plus it would be a refspec, which writes to the user's branches.
  const isPlain = !/[:+]/.test(ref);
  return isPlain && (await fetchCommits(root, [ref.replace(/^origin\//, '')], 1))
    ? commitOf(root, 'FETCH_HEAD')
    : null;
}

/** From the commit object, since a shallow clone hides them from everything else. */
async function parentsOfHead(root: string): Promise<string[]> {
  const [header = ''] = ((await output(root, ['cat-file', 'commit', 'HEAD'])) ?? '').split('\n\n', 1);
  return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}

async function mergeBaseWith(root: string, tip: string): Promise<string | null> {
  const head = await commitOf(root, 'HEAD');
  if (!head) return null;
  for (const depth of DEPTHS) {
    const mergeBase = await output(root, ['merge-base', tip, head]);
    if (mergeBase || !(await isShallow(root))) return mergeBase;
    // A commit that was made here is not on the remote.
    if (!(await fetchCommits(root, [tip, head], depth)) && !(await fetchCommits(root, [tip], depth)))
      return null;
  }
  return output(root, ['merge-base', tip, head]);
}

/** The pull request's head, fetched if need be. Null if the checkout is not its test merge, or it cannot be had. */
export async function headOfTestMerge(root: string, { headSha }: ChangeContext): Promise<string | null> {
  const [, secondParent] = await parentsOfHead(root);
  return secondParent === headSha ? obtain(root, headSha) : null;
}

/** Finds the base, and fetches as little as it takes. Null if it cannot be had. */
export async function findBase(
  root: string,
  ref: string,
  event: ChangeContext | null,
): Promise<BaseCommits | null> {
  const [firstParent, secondParent] = await parentsOfHead(root);
  // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
  const isTestMerge = event !== null && secondParent === event.headSha;
  const tip = await obtain(root, isTestMerge && firstParent ? firstParent : ref);
  if (!tip) return null;
  if (tip === firstParent || event?.event === 'merge-queue') return { tip, mergeBase: tip };
  const mergeBase = await mergeBaseWith(root, tip);
  return mergeBase ? { tip, mergeBase } : null;
}
