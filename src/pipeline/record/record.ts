import { hostname } from 'node:os';
import { tierResults } from '../../gate/run.js';
import type { Host } from '../../model/host.js';
import type { RunRecord } from '../../model/record/record.js';
import type { Settings } from '../../model/settings.js';
import { isTestTier } from '../../model/tiers.js';
import { VERSION } from '../../model/version.js';
import type { Redactor } from '../../system/redaction.js';
import type { Results } from '../context.js';
import { runFileNames } from './run-files.js';

interface Parts {
  readonly host: Host;
  readonly settings: Settings;
  readonly results: Results;
  readonly redactor: Redactor;
  readonly startedAt: Date;
}

/** Fields that can quote a command, a tool or a user. Redacting the others could only spoil a status or an id. */
const FREE_TEXT = new Set(
  `reasons risks notes command output_tail title message what error recovery_hint names evidence impact fix
   test_name error_message stack_trace expected_result actual_result reproduce feature_name`.split(/\s+/),
);

function redacted<Value>(value: Value, redactor: Redactor, key = ''): Value {
  if (typeof value === 'string') return (FREE_TEXT.has(key) ? redactor.text(value) : value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => redacted(item, redactor, key)) as Value;
  if (typeof value !== 'object' || value === null || key === 'coverage') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, redacted(item, redactor, name)]),
  ) as Value;
}

function runOf({ host, settings, results, startedAt }: Parts, finishedAt: Date): RunRecord['run'] {
  const { inputs, workspace, config } = settings;
  const { commit, job } = host;
  return {
    mode: inputs.mode,
    name: inputs.name ?? host.defaultName,
    tiergate_version: VERSION,
    started_at: startedAt.toISOString(),
    finished_at: finishedAt.toISOString(),
    working_directory: workspace.base,
    config_file: config.file,
    cancelled: host.cancel.aborted,
    commit: commit && { sha: commit.sha, blob_url: commit.blobUrl },
    selection: {
      tiers: inputs.tiers && [...inputs.tiers],
      skip: [...inputs.skip],
      projects: inputs.projects && [...inputs.projects],
      ...results.selection,
    },
    job: job && { run_id: job.runId, attempt: job.attempt, job: job.job, index: job.index, total: job.total },
    leg: results.leg,
  };
}

function summaryOf(results: Results, run: RunRecord['run']): RunRecord['execution_summary'] {
  const { counts } = results.ledger;
  const executed = counts ? counts.total_tests - counts.skipped : 0;
  return {
    feature_name: run.name,
    platform_id: `${process.platform}-${process.arch}`,
    framework: results.steps.find((step) => isTestTier(step.tier) && step.framework)?.framework ?? null,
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

function completionOf({ results, settings }: Parts): RunRecord['completion'] {
  const { blockers, files, steps, preparations } = results;
  const [first] = blockers;
  // A merged record's logs stay in the folders of its legs.
  const own = settings.inputs.mode === 'merge' ? [] : [...preparations, ...steps];
  const logs = own.flatMap(({ log }) => log ?? []);
  const evidence = own.flatMap((ran) => ('lifecycle' in ran && ran.lifecycle?.evidence_files) || []);
  return {
    status: first ? 'FAILED' : 'SUCCESS',
    output_files: [...new Set([...runFileNames(settings.config.export), ...files, ...logs, ...evidence])],
    error: first?.cause ?? null,
    recovery_hint: first?.remedy ?? null,
    error_category: first?.category ?? null,
  };
}

export function assembleRecord(parts: Parts): RunRecord {
  const { results, redactor } = parts;
  const run = runOf(parts, new Date());
  const summary = summaryOf(results, run);
  const record: RunRecord = {
    schema_version: 1,
    verdict: results.reasons.length > 0 ? 'red' : 'green',
    reasons: [...new Set(results.reasons)],
    risks: [...new Set(results.risks)],
    notes: [...new Set(results.notes)],
    run,
    tiers: results.tiers ?? tierResults(results.steps, 'blocked'),
    steps: results.steps,
    left_out: results.leftOut,
    preparations: results.preparations,
    reports: results.reports,
    execution_summary: summary,
    findings: results.findings.map((finding, index) => ({ ...finding, id: `F-${index + 1}` })),
    coverage: results.coverage,
    mutation: results.mutationTally.summarise(),
    audit: results.audit,
    change: results.change,
    comparison: results.comparison,
    matrix: results.matrix,
    environment: {
      os: process.platform,
      arch: process.arch,
      host: hostname(),
      runtime_version: results.runtimeVersion,
      framework_version: (summary.framework && results.versions[summary.framework]) ?? null,
      dependencies: results.versions,
    },
    completion: completionOf(parts),
    test_results: results.ledger.notable,
  };
  return { ...redacted(record, redactor), run: { ...run, name: redactor.text(run.name) } };
}
