import { hostname } from 'node:os';
import { tierResults } from '../gate/run.js';
import { groupsOf, uniqueBy } from '../model/collections.js';
import type { Host } from '../model/host.js';
import { counted } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import type { StepResult } from '../model/record/steps.js';
import { causeOf, isBlocker, sentenceOf } from '../model/remarks.js';
import type { Settings } from '../model/settings.js';
import { isTestTier } from '../model/tiers.js';
import { VERSION } from '../model/version.js';
import { firstFew } from '../render/shorten.js';
import type { Redactor } from '../system/redaction.js';
import type { Results } from './part.js';
import { redacted } from './redacted.js';
import { runFileNames } from './run-files.js';

const MOST_NAMES = 20;

/** Steps that were left out for one reason are one risk. Each keeps its own sentence in `left_out`. */
export function leftOutRisks(leftOut: readonly StepResult[]): Remark[] {
  const unselected = leftOut.filter(({ status }) => status !== 'unaffected');
  return groupsOf(unselected, (step) => step.shared_reason ?? step).map((same) => {
    const [{ reasons, shared_reason: why }] = same;
    const names = firstFew(same, MOST_NAMES, ({ id }) => id).join(', ');
    const text =
      same.length > 1 ? `${counted(same.length, 'step')} did not run (${names}): ${why}` : reasons.join(' ');
    return { code: 'left-out', text };
  });
}

interface Circumstances {
  readonly host: Host;
  readonly settings: Settings;
  readonly redactor: Redactor;
  readonly startedAt: Date;
}

export function selectionOf({
  tiers,
  skip,
  projects,
  checks,
}: Settings['inputs']): RunRecord['run']['selection'] {
  return {
    tiers: tiers && [...tiers],
    skip: [...skip],
    projects: projects && [...projects],
    checks: checks && [...checks],
  };
}

function runOf({ host, settings, startedAt }: Circumstances, steps: Results['steps']): RunRecord['run'] {
  const { inputs, workspace, config } = settings;
  // Observed steps ran before the post step that writes this record.
  const earlier = inputs.mode === 'observe' ? steps.flatMap((step) => step.started_at ?? []) : [];
  const { commit, job } = host;
  return {
    mode: inputs.mode,
    name: inputs.name ?? host.defaultName,
    tiergate_version: VERSION,
    started_at: earlier.sort()[0] ?? startedAt.toISOString(),
    finished_at: new Date().toISOString(),
    working_directory: workspace.base,
    config_file: config.file,
    cancelled: host.cancel.aborted,
    commit: commit && { sha: commit.sha, blob_url: commit.blobUrl },
    selection: selectionOf(inputs),
    job: job && {
      run_id: job.runId,
      attempt: job.attempt,
      job: job.job,
      index: job.index,
      total: job.total,
      workflow: job.workflow,
    },
    leg: null,
  };
}

function summaryOf(
  { counts, steps }: Pick<Results, 'counts' | 'steps'>,
  run: RunRecord['run'],
): RunRecord['execution_summary'] {
  const executed = counts ? counts.total_tests - counts.skipped : 0;
  return {
    feature_name: run.name,
    platform_id: `${process.platform}-${process.arch}`,
    framework: steps.find((step) => isTestTier(step.tier) && step.framework)?.framework ?? null,
    execution_date: run.started_at,
    duration_ms: Date.parse(run.finished_at) - Date.parse(run.started_at),
    ...(counts ?? {
      total_tests: null,
      passed: null,
      failed: null,
      errors: null,
      skipped: null,
      flaky: null,
    }),
    pass_rate: counts && executed > 0 ? (counts.passed * 100) / executed : null,
  };
}

function completionOf(
  { reasons, steps, preparations }: Results,
  files: readonly string[],
  { inputs }: Settings,
): RunRecord['completion'] {
  const first = reasons.find(isBlocker);
  // A merged record's logs stay in the folders of its matrix jobs.
  const own = inputs.mode === 'merge' ? [] : [...preparations, ...steps];
  const logs = own.flatMap(({ log }) => log ?? []);
  const evidence = own.flatMap((ran) => ('lifecycle' in ran && ran.lifecycle?.evidence_files) || []);
  return {
    status: first ? 'FAILED' : 'SUCCESS',
    output_files: [...new Set([...files, ...logs, ...evidence])],
    error: first ? causeOf(first) : null,
    recovery_hint: first?.remedy ?? null,
    error_category: first?.category ?? null,
  };
}

export function assembleRecord(results: Results, circumstances: Circumstances): RunRecord {
  const { settings, redactor } = circumstances;
  const { reasons, risks, notes, run: ofLeg, tests, counts, versions, runtime, files, ...fields } = results;
  delete fields.failedSteps;
  const remarks = {
    reasons: uniqueBy(reasons, sentenceOf),
    risks: [...leftOutRisks(results.left_out), ...uniqueBy(risks, sentenceOf)],
    notes: uniqueBy(notes, sentenceOf),
  };
  const run = { ...runOf(circumstances, results.steps), ...ofLeg };
  const summary = summaryOf({ counts, steps: results.steps }, run);
  const record: RunRecord = {
    schema_version: 1,
    verdict: reasons.length > 0 ? 'red' : 'green',
    reasons: remarks.reasons.map(sentenceOf),
    risks: remarks.risks.map(sentenceOf),
    notes: remarks.notes.map(sentenceOf),
    remarks,
    run,
    execution_summary: summary,
    ...fields,
    tiers: tierResults(results),
    findings: results.findings.map((finding, index) => ({ ...finding, id: `F-${index + 1}` })),
    environment: {
      os: process.platform,
      arch: process.arch,
      host: hostname(),
      runtime_version: runtime,
      framework_version: (summary.framework && versions[summary.framework]) ?? null,
      dependencies: versions,
    },
    completion: completionOf(results, [...runFileNames(settings.config.export), ...files], settings),
    test_results: tests?.notable ?? [],
  };
  return redacted(record, redactor);
}
