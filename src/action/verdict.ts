import { join, resolve } from 'node:path';
import { saveState } from '@actions/core';
import type { Host, Labels, ObservedJob, WorkflowRun } from '../model/host.js';
import { headCommit } from '../system/git-sync.js';
import { startOf } from '../system/process/table.js';
import type { ArtifactService } from './artifacts/request.js';
import { readEvent, type Checkout, type WorkflowEvent } from './event.js';
import { credentialsOf } from './github/api.js';
import { currentLabels } from './github/labels.js';
import { historyCache } from './history-cache.js';
import type { ActionInputs } from './inputs.js';
import { JobLog } from './job-log.js';
import { defaultName, jobIdentity, repositoryUrl, variant } from './job.js';
import { deliver } from './outlets.js';
import { OWNER_STATE, PROOF_STATE, TEARDOWNS_STATE, withoutOwnVariables } from './own-variables.js';

function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort());
  return controller.signal;
}

function checkoutOf(workspace: string, { raw }: ActionInputs): Checkout {
  return {
    runsCode: !/^(report|merge|plan)$/i.test(String(raw.mode)),
    head: () => headCommit(resolve(workspace, String(raw['working-directory'] ?? '.'))),
  };
}

function commitOf({ testedSha }: WorkflowEvent, env: NodeJS.ProcessEnv): Host['commit'] {
  const repository = repositoryUrl(env);
  if (!repository || !env.GITHUB_SHA) return null;
  // All jobs of a run share GITHUB_SHA, whatever each checked out, so `merge` can compare it.
  return { sha: env.GITHUB_SHA, blobUrl: `${repository}/blob/${testedSha}` };
}

/** With the outline of its workflow where a merge will read that. */
async function thisJob(workspace: string, { raw, upload }: ActionInputs): Promise<Host['job']> {
  const job = jobIdentity(process.env);
  if (!job || !(upload || /^merge$/i.test(String(raw.mode)))) return job;
  const { checkedOutWorkflow } = await import('./workflow-outline.js');
  const folders = [resolve(workspace, String(raw['working-directory'] ?? '.')), workspace];
  return { ...job, workflow: checkedOutWorkflow(folders, process.env) };
}

function workflowRun(artifacts: ArtifactService, { token }: ActionInputs): WorkflowRun {
  const { env, cancel } = artifacts;
  return {
    downloadRecords: async () => (await import('./artifacts/transfer.js')).downloadRecords(artifacts),
    fetchWorkflow: async () =>
      (await import('./workflow-outline.js')).fetchedWorkflow(env, credentialsOf(token, env), cancel),
  };
}

function leaveToPost(name: string, value: string): void {
  saveState(OWNER_STATE, `${process.pid} ${startOf(process.pid) ?? ''}`);
  saveState(name, value);
}

function forkWarning({ name }: WorkflowEvent): string {
  return `This job runs a fork's code under \`${name}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`;
}

export async function openHost(
  listeners: string,
  inputs: ActionInputs,
  cancel: AbortSignal,
  observed?: ObservedJob,
): Promise<{ host: Host; event: WorkflowEvent; log: JobLog; artifacts: ArtifactService }> {
  const { env } = process;
  const directory = env.GITHUB_WORKSPACE || process.cwd();
  const event = readEvent(env, checkoutOf(directory, inputs));
  const log = new JobLog();
  const labels = (): Promise<Labels> =>
    currentLabels(event.pullRequest, credentialsOf(inputs.token, env), cancel);
  const server = env.GITHUB_SERVER_URL?.replace(/\/$/, '');
  const artifacts = { env, cancel, launcher: join(listeners, '..', 'artifacts.js') };
  const host: Host = {
    directory,
    env: withoutOwnVariables(env),
    listeners,
    progress: log,
    cancel,
    defaultName: defaultName(env),
    secrets: inputs.token ? [inputs.token] : [],
    job: await thisJob(directory, inputs),
    change: event.change && { ...event.change, labels },
    gitLogin: inputs.token && server ? { server, token: inputs.token } : undefined,
    commit: commitOf(event, env),
    history: historyCache({ env, event, launcher: join(listeners, '..', 'cache.js') }),
    runsEverything: event.change?.event !== 'pull-request',
    variant: variant(),
    observed,
    workflowRun: workflowRun(artifacts, inputs),
    uploadsPage: inputs.upload,
    rememberTeardowns: (journalFile) => leaveToPost(TEARDOWNS_STATE, journalFile),
    rememberProof: (root) => leaveToPost(PROOF_STATE, root),
  };
  return { host, event, log, artifacts };
}

/** Does the work of a mode, and delivers its record. `observed` is given in the post step of `mode: observe`. */
export async function giveVerdict(
  listeners: string,
  inputs: ActionInputs,
  observed?: ObservedJob,
): Promise<void> {
  // Red until the record says otherwise.
  process.exitCode = 1;
  const cancel = cancelOnSignals();
  const { host, event, log, artifacts } = await openHost(listeners, inputs, cancel, observed);
  const { execute } = await import('../pipeline/execute.js');
  const { record, ...files } = await execute(inputs.raw, host, inputs.problem);
  process.exitCode = record.verdict === 'green' ? 0 : 1;
  await deliver({
    record,
    files,
    inputs,
    event,
    cancel,
    log,
    artifacts,
    warnings: event.runsForkWithSecrets ? [forkWarning(event)] : [],
  });
}
