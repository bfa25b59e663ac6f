import type { JobOutline, RunRecord } from '../model/record/record.js';
import type { Inputs } from '../model/settings.js';
import { allOf, blocked, PASS, red, risk, type Judgement } from './judgement.js';

// The jobs that a merge waits for, whether or not they left a record.

export interface Awaited {
  /** The jobs that should each have left a record. */
  readonly uploading: readonly string[];
  /** The jobs of the workflow that the merge does not wait for. Their records may or may not have arrived. */
  readonly unrelated: readonly string[];
}

/** These jobs, and all that they wait for. */
function withDependencies(jobs: readonly string[], workflow: readonly JobOutline[]): Set<string> {
  const reached = new Set(jobs);
  for (const job of reached) workflow.find(({ id }) => id === job)?.needs.forEach((id) => reached.add(id));
  return reached;
}

/** What the workflow says of the jobs around the merging one. Nothing, if that job is in a called workflow. */
export function awaitedJobs(
  workflow: readonly JobOutline[],
  merger: string,
  needs: Inputs['needs'],
): Awaited {
  if (!workflow.some(({ id, merges }) => id === merger && merges)) return { uploading: [], unrelated: [] };
  const reached = withDependencies([merger, ...(needs?.keys() ?? [])], workflow);
  const awaited = workflow.filter(({ id }) => reached.has(id));
  // A job of a called workflow may have the same id as one of this workflow.
  const isCertain = reached.size > 1 && !awaited.some(({ calls }) => calls);
  // `needs` has the results of direct dependencies only. Any other job may have been skipped on purpose.
  const isJudged = (id: string): boolean => needs?.has(id) ?? id !== merger;
  return {
    uploading: awaited.filter(({ id, uploads }) => uploads && isJudged(id)).map(({ id }) => id),
    unrelated: isCertain ? workflow.map(({ id }) => id).filter((id) => !reached.has(id)) : [],
  };
}

/** GitHub also skips a job when one that it needs has failed, so an allowed skip can hide that failure. */
export function judgeSkips(workflow: readonly JobOutline[], { needs, allowedSkips }: Inputs): Judgement {
  const jobs = [...(needs?.keys() ?? [])];
  const passed = withDependencies(
    jobs.filter((job) => needs?.get(job) === 'success'),
    workflow,
  );
  const skipped = allowedSkips.filter((job) => needs?.get(job) === 'skipped');
  const unknown = [...withDependencies(skipped, workflow)].filter(
    (job) => !jobs.includes(job) && !passed.has(job),
  );
  return allOf(
    unknown.map((job) =>
      blocked({
        cause: `A skipped job needs \`${job}\`, and Tiergate cannot tell whether that failed.`,
        remedy: `Add \`${job}\` to this job's \`needs\`.`,
        category: 'VALIDATION_ERROR',
      }),
    ),
  );
}

type JobRecord = Pick<RunRecord, 'run' | 'verdict'>;

function judgeResult(job: string, result: string, records: readonly JobRecord[], inputs: Inputs): Judgement {
  if (result === 'success') return PASS;
  if (result === 'skipped')
    return inputs.allowedSkips.includes(job)
      ? risk('allowed-skip', `The job \`${job}\` was skipped, which \`allowed-skips\` permits.`)
      : red(
          'needed-job',
          `The job \`${job}\` was skipped. If that is intended, list it in \`allowed-skips\`.`,
        );
  if (result === 'cancelled') return red('needed-job', `The job \`${job}\` was cancelled. Run it again.`);
  // A red record says why.
  if (records.some(({ run, verdict }) => run.job?.job === job && verdict === 'red')) return PASS;
  return red('needed-job', `The job \`${job}\` failed. See its log.`);
}

/** The results that the `needs` input gives. */
export function judgeNeeds(records: readonly JobRecord[], inputs: Inputs): Judgement {
  return allOf([...(inputs.needs ?? [])].map(([job, result]) => judgeResult(job, result, records, inputs)));
}

/** `isIncomplete` also counts a job without a record that `judgeNeeds` names. */
export function judgeUploads(
  { uploading }: Awaited,
  records: readonly Pick<RunRecord, 'run'>[],
  { needs, allowedSkips }: Inputs,
): Judgement & { isIncomplete: boolean } {
  const isExcused = (job: string): boolean => needs?.get(job) === 'skipped' && allowedSkips.includes(job);
  const missing = uploading.filter(
    (job) => !isExcused(job) && !records.some(({ run }) => run.job?.job === job),
  );
  const remedy = needs
    ? 'See the warning in its log, and run it again.'
    : 'See its log. If it may be skipped, give this step the `needs` and `allowed-skips` inputs.';
  const unexplained = missing.filter((job) => (needs?.get(job) ?? 'success') === 'success');
  return {
    ...allOf(
      unexplained.map((job) =>
        blocked({
          cause: `The job \`${job}\` has \`upload: true\`, but left no record.`,
          remedy,
          category: 'BLOCKED',
        }),
      ),
    ),
    isIncomplete: missing.length > 0,
  };
}
