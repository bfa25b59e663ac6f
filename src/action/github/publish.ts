import { info } from '@actions/core';
import type { RunRecord } from '../../model/record/record.js';
import type { Annotation } from '../../render/annotations.js';
import type { WorkflowEvent } from '../event.js';
import type { ActionInputs } from '../inputs.js';
import { runUrl } from '../job.js';
import { connect, credentialsOf, faultText, isForbidden, type Api } from './api.js';
import { postCheckRun } from './check-run.js';

const BUDGET_MS = 30_000;

export interface Publication {
  readonly record: RunRecord;
  readonly annotations: readonly Annotation[];
  readonly inputs: ActionInputs;
  readonly event: WorkflowEvent;
  readonly cancel: AbortSignal;
}

interface Published {
  /** Those that the check run does not carry. */
  readonly remaining: readonly Annotation[];
  /** A sentence for each outlet that failed. */
  readonly warnings: readonly string[];
}

/** Posts the check run and the comment, as far as they are asked for and allowed. Never throws. */
export async function publish({
  record,
  annotations,
  inputs,
  event,
  cancel,
}: Publication): Promise<Published> {
  const credentials = credentialsOf(inputs.token, process.env);
  // A cancelled job has seconds left, which belong to the teardown.
  if (!credentials || cancel.aborted) return { remaining: annotations, warnings: [] };
  const remaining = new Set(annotations);
  const warnings: string[] = [];
  let connection: Promise<Api> | undefined;
  const api = (): Promise<Api> => (connection ??= connect(credentials, { budgetMs: BUDGET_MS, cancel }));

  async function check(sha: string): Promise<void> {
    try {
      const delivered = (batch: readonly Annotation[]): void => batch.forEach((one) => remaining.delete(one));
      // The push's run has no guard, so its check must not hide that of the pull request.
      const run = { ...record.run, name: `${record.run.name}${event.isTopicPush ? ' (push)' : ''}` };
      await postCheckRun(await api(), { record: { ...record, run }, sha, annotations, delivered });
    } catch (error) {
      if (isForbidden(error))
        info('The token has no `checks: write` permission, so Tiergate writes its annotations to the log.');
      else
        warnings.push(
          `Tiergate could not post the whole check run: ${faultText(error)}. This does not change the verdict.`,
        );
    }
  }

  async function comment(pullRequest: number): Promise<void> {
    try {
      const { postComment } = await import('./comment.js');
      await postComment(await api(), { record, pullRequest, runUrl: runUrl(process.env) });
    } catch (error) {
      if (!isForbidden(error))
        warnings.push(
          `Tiergate could not post the comment: ${faultText(error)}. This does not change the verdict.`,
        );
      else if (event.isForeign) info('The token of this pull request is read-only, so there is no comment.');
      else
        warnings.push(
          'The token has no permission to comment. Give the job `permissions: pull-requests: write`.',
        );
    }
  }

  // A green check of a plan would read as if the tests had passed.
  const isOnlyPlanned = record.run.mode === 'plan' && record.verdict === 'green';
  if (isOnlyPlanned) return { remaining: annotations, warnings };
  await Promise.all([
    inputs.check && event.checkSha ? check(event.checkSha) : Promise.resolve(),
    inputs.comment && event.pullRequest ? comment(event.pullRequest.number) : Promise.resolve(),
  ]);
  return { remaining: [...remaining], warnings };
}
