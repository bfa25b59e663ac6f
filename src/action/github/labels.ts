import type { WorkflowEvent } from '../event.js';
import { connect, type Credentials } from './api.js';

const BUDGET_MS = 5000;

/** A re-run is given the event of the first run, which lacks any label that was added since. */
export async function currentLabels(
  pullRequest: WorkflowEvent['pullRequest'],
  credentials: Credentials | null,
  cancel: AbortSignal,
): Promise<readonly string[]> {
  if (!pullRequest || !credentials) return pullRequest?.labels ?? [];
  try {
    const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
    const { data } = await call((scope) =>
      client.rest.issues.listLabelsOnIssue({ ...scope, issue_number: pullRequest.number, per_page: 100 }),
    );
    return data.map((label) => label.name);
  } catch {
    return pullRequest.labels;
  }
}
