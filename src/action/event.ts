import { readFileSync } from 'node:fs';
import type { ChangeContext } from '../model/host.js';
import type { Commit } from '../system/git-sync.js';
import { listAt, textAt, valueAt } from '../system/manifest/data.js';

/** These run with the base's token and secrets, and check out the base unless told otherwise. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

/** What the workflow's event says of the code under test. */
export interface WorkflowEvent {
  readonly name: string;
  /** The commit that is in the workspace, as far as is known. */
  readonly testedSha: string | null;
  /** The commit that gets the check run; never a pull request's test merge, whose checks would overrule the head's. */
  readonly checkSha: string | null;
  readonly change: Omit<ChangeContext, 'labels'> | null;
  readonly pullRequest: { readonly number: number; readonly labels: readonly string[] } | null;
  /** From a fork or from Dependabot, where a read-only token is to be expected. */
  readonly isForeign: boolean;
  readonly runsForkWithSecrets: boolean;
  /** A push to another branch than the default one, whose commit may also be the head of a pull request. */
  readonly isTopicPush?: boolean;
}

export interface Checkout {
  /** False in the modes that only read files, which may have come from any commit. */
  readonly runsCode: boolean;
  /** Null if git cannot tell. */
  head(): Commit | null;
}

function readPayload(path = ''): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}

function isFromFork(payload: unknown): boolean {
  const pull = valueAt(payload, 'pull_request');
  const run = valueAt(payload, 'workflow_run');
  const head = pull ? valueAt(pull, 'head', 'repo') : valueAt(run, 'head_repository');
  const base = valueAt(pull, 'base', 'repo') ?? valueAt(payload, 'repository');
  // The head's repository is null once the fork is deleted.
  if (head === null) return true;
  return base
    ? head !== undefined && textAt(head, 'full_name') !== textAt(base, 'full_name')
    : valueAt(head, 'fork') === true;
}

function changeIn(payload: unknown): WorkflowEvent['change'] {
  const group = valueAt(payload, 'merge_group');
  const baseSha = textAt(group, 'base_sha') ?? textAt(payload, 'pull_request', 'base', 'sha');
  const headSha = textAt(group, 'head_sha') ?? textAt(payload, 'pull_request', 'head', 'sha');
  return baseSha && headSha ? { event: group ? 'merge-queue' : 'pull-request', baseSha, headSha } : null;
}

function pullRequestIn(payload: unknown): WorkflowEvent['pullRequest'] {
  const pull = valueAt(payload, 'pull_request') ?? listAt(payload, 'workflow_run', 'pull_requests')[0];
  const number = valueAt(pull, 'number') ?? valueAt(payload, 'number');
  if (!pull || typeof number !== 'number') return null;
  return { number, labels: listAt(pull, 'labels').flatMap((label) => textAt(label, 'name') ?? []) };
}

export function readEvent(env: NodeJS.ProcessEnv, checkout: Checkout): WorkflowEvent {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const eventSha = env.GITHUB_SHA || null;
  const headSha =
    textAt(payload, 'pull_request', 'head', 'sha') ?? textAt(payload, 'workflow_run', 'head_sha');
  const change = changeIn(payload);
  const isFork = isFromFork(payload);
  const mainBranch = textAt(payload, 'repository', 'default_branch');

  const isAsked = headSha !== null && checkout.runsCode;
  const checkedOut = isAsked ? checkout.head() : null;
  const isPrivileged = PRIVILEGED_EVENTS.includes(name);
  const holdsHead = checkedOut !== null && [checkedOut.sha, checkedOut.parents[1]].includes(headSha ?? '');
  // A green check on the head would approve code that may not have run.
  const testsOther = isPrivileged && isAsked && !holdsHead;
  const testsBase = testsOther && checkedOut !== null && [eventSha, change?.baseSha].includes(checkedOut.sha);
  const testsHead = checkedOut?.sha === headSha || (isPrivileged && !testsOther);
  return {
    name,
    testedSha: (testsHead && headSha) || eventSha,
    checkSha: testsBase ? checkedOut.sha : testsOther ? eventSha : (headSha ?? eventSha),
    change: testsBase ? null : change,
    pullRequest: testsOther ? null : pullRequestIn(payload),
    isForeign: isFork || env.GITHUB_ACTOR === 'dependabot[bot]',
    ...(name === 'push' &&
      mainBranch &&
      env.GITHUB_REF !== `refs/heads/${mainBranch}` && { isTopicPush: true }),
    runsForkWithSecrets: isPrivileged && isFork && checkout.runsCode && !testsBase,
  };
}
