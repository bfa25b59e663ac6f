import { join } from 'node:path';
import { startingWorkflow } from '../checkout/workflows.js';
import { isTiergate } from '../model/ci.js';
import { uniqueBy } from '../model/collections.js';
import type { JobOutline } from '../model/record/record.js';
import { stepsOf } from '../scan/ci/github-steps.js';
import { readSmallFile } from '../system/files.js';
import { tableAt, textAt, textsAt } from '../system/manifest/data.js';
import { readYaml } from '../system/manifest/yaml.js';
import { connect, type Credentials } from './github/api.js';
import { workflowJobs } from './workflow-jobs.js';

const BUDGET_MS = 5000;

/** The conditions under which a step runs whenever its job passes. */
const ALWAYS_RUNS = /^(\$\{\{)?\s*(always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$/;

function outlineOf(id: string, job: unknown): JobOutline {
  const steps = stepsOf(job).flatMap(({ step }) => {
    const uses = textAt(step, 'uses');
    const input = (name: string): string | undefined => textAt(step, 'with', name)?.trim().toLowerCase();
    // A copy of the action in the repository can have any path.
    if (!isTiergate(uses) && !(uses?.startsWith('./') && input('mode'))) return [];
    const uploads = input('upload') === 'true' && ALWAYS_RUNS.test(textAt(step, 'if') ?? 'success()');
    return { merges: input('mode') === 'merge', uploads };
  });
  return {
    id,
    needs: textsAt(job, 'needs'),
    uploads: steps.some(({ merges, uploads }) => uploads && !merges),
    merges: steps.some(({ merges }) => merges),
    calls: textAt(job, 'uses') !== null,
  };
}

function outlineIn(text: string): JobOutline[] | undefined {
  const jobs = Object.entries(tableAt(readYaml({ read: () => text }, '')?.data, 'jobs'));
  return jobs.length > 0 ? jobs.map(([id, job]) => outlineOf(id, job)) : undefined;
}

/** The jobs of this run's workflow, if one of these folders is a checkout that has it. */
export function checkedOutWorkflow(
  folders: readonly string[],
  env: NodeJS.ProcessEnv,
): JobOutline[] | undefined {
  const own = workflowJobs(env).filter(({ id }) => id === env.GITHUB_JOB);
  const file = startingWorkflow(env) ?? (own.length === 1 ? own[0]?.file : undefined);
  if (!file) return undefined;
  const texts = uniqueBy(folders).map(
    (folder) => readSmallFile(join(folder, '.github', 'workflows', file)) ?? '',
  );
  return outlineIn(texts.find(Boolean) ?? '');
}

/** The same from the API, if the token may read the repository's contents. */
export async function fetchedWorkflow(
  env: NodeJS.ProcessEnv,
  credentials: Credentials | null,
  cancel: AbortSignal,
): Promise<JobOutline[] | undefined> {
  const [file, ref] = [startingWorkflow(env), env.GITHUB_WORKFLOW_SHA];
  if (!credentials || !file || !ref) return undefined;
  try {
    const { client, call } = await connect(credentials, { budgetMs: BUDGET_MS, cancel });
    const path = `.github/workflows/${file}`;
    const { data } = await call((scope) =>
      client.request('GET /repos/{owner}/{repo}/contents/{path}', { ...scope, path, ref }),
    );
    return outlineIn(Buffer.from(textAt(data, 'content') ?? '', 'base64').toString());
  } catch {
    return undefined;
  }
}
