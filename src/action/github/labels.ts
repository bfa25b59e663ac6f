import type { Labels } from '../../model/host.js';
import type { WorkflowEvent } from '../event.js';
import { connect, isForbidden, type Credentials } from './api.js';

const BUDGET_MS = 5000;

/** A re-run is given the event of the first run, which lacks any label that was added since. */
export async function currentLabels(
  pullRequest: WorkflowEvent['pullRequest'],
  credentials: Credentials | null,
  cancel: AbortSignal,
): Promise<Labels> {
  if (!pullRequest || !credentials) return { names: pullRequest?.labels ?? [], forbidden: false };
  try {
    const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
    const { data } = await call((scope) =>
      client.request('GET /repos/{owner}/{repo}/issues/{issue_number}/labels', {
        ...scope,
        issue_number: pullRequest.number,
        per_page: 100,
      }),
    );
    return { names: data.map((label) => label.name), forbidden: false };
  } catch (error) {
    return { names: pullRequest.labels, forbidden: isForbidden(error) };
  }
}
