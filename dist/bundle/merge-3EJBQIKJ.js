import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  givenFiles
} from "./chunk-AXWCWNGH.js";
import {
  LEG_RISK,
  chooseParts
} from "./chunk-3ZELQPHH.js";
import {
  judgeCoverage,
  judgeExecuted
} from "./chunk-UFJ56AGT.js";
import {
  PASS,
  UNAVAILABLE_RISK,
  about,
  allOf,
  blocked,
  judgeWholeRun,
  tierResults
} from "./chunk-TZES2XM3.js";
import {
  TEST_STATUSES,
  decodeText,
  shownPath,
  sumCounts
} from "./chunk-DSA7SIUU.js";
import "./chunk-FNPDEY4Y.js";
import {
  external_exports
} from "./chunk-DZUJO5NK.js";
import {
  MODES
} from "./chunk-27JIAYMG.js";
import "./chunk-3MCHBEG7.js";
import {
  TIERS
} from "./chunk-7A32D7DR.js";
import "./chunk-MSPLEYIW.js";
import {
  ERROR_CATEGORIES,
  messageOf
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/gate/shards.ts
function judgeShards(shards, coverage) {
  const [first] = shards;
  if (!first || shards.some(({ reasons }) => reasons.length > 0)) return PASS;
  const counts = sumCounts(shards.map((shard) => shard.counts));
  return allOf([
    counts && !first.allow_empty ? judgeExecuted(counts) : PASS,
    first.tier === "coverage" ? judgeCoverage(coverage, first.coverage_target) : PASS
  ]);
}

// src/pipeline/merged-parts.ts
function labelOf({ run, file }, all) {
  const isOwn = (label) => all.filter((other) => label(other.run) === label(run)).length === 1;
  if (run.leg && isOwn(({ leg }) => leg?.id)) return run.leg.id;
  return isOwn(({ name }) => name) ? run.name : file;
}
function countsOf({ execution_summary: summary }) {
  if (summary.total_tests === null) return null;
  const count2 = (field) => summary[field] ?? 0;
  const [passed, failed, errors, skipped, flaky] = [
    count2("passed"),
    count2("failed"),
    count2("errors"),
    count2("skipped"),
    count2("flaky")
  ];
  return { total_tests: summary.total_tests, passed, failed, errors, skipped, flaky };
}
function addVerdict(record, { label, all }, results) {
  const saidByAll = (reason) => all.every(({ reasons }) => reasons.includes(reason));
  results.reasons.push(
    ...record.reasons.map((reason) => saidByAll(reason) ? reason : `[${label}] ${reason}`)
  );
  if (record.verdict === "red" && record.reasons.length === 0) results.reasons.push(`[${label}] is red.`);
  const partial = /* @__PURE__ */ new Set([LEG_RISK, ...record.left_out.flatMap(({ reasons }) => reasons)]);
  results.risks.push(
    ...record.risks.filter((risk) => !partial.has(risk) && !risk.startsWith(UNAVAILABLE_RISK))
  );
  results.notes.push(...record.notes);
  const { error, recovery_hint: remedy, error_category: category } = record.completion;
  if (error !== null)
    results.blockers.push({
      cause: `[${label}] ${error}`,
      remedy: remedy ?? "",
      category: category ?? "BLOCKED"
    });
}
function addPart(record, { part, all }, results) {
  const label = labelOf(part, all);
  const isOnlyRunOfItsSteps = label === part.run.leg?.id;
  const stepIds = new Map(
    record.steps.map(({ id, shard }) => [
      id,
      !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id
    ])
  );
  const stepId = (id) => id === null ? null : stepIds.get(id) ?? id;
  addVerdict(record, { label, all }, results);
  for (const step of record.steps) {
    results.steps.push({
      ...step,
      id: stepId(step.id) ?? step.id,
      served_by: stepId(step.served_by),
      leg: label
    });
  }
  results.preparations.push(...record.preparations);
  const testIds = /* @__PURE__ */ new Map();
  for (const row of record.test_results) {
    const id = results.ledger.ids.unique(row.tc_id);
    if (id !== row.tc_id) testIds.set(row.tc_id, id);
    results.ledger.addRow({ ...row, tc_id: id, step: stepId(row.step) });
  }
  results.ledger.addCounts(countsOf(record));
  const known = new Set(
    results.findings.filter(({ step }) => step === null).map(({ title, message, file, line }) => JSON.stringify([title, message, file, line]))
  );
  results.addFindings(
    record.findings.filter(
      ({ step, title, message, file, line }) => step !== null || !known.has(JSON.stringify([title, message, file, line]))
    ).map((finding) => ({
      ...finding,
      step: stepId(finding.step),
      tc_id: testIds.get(finding.tc_id) ?? finding.tc_id
    }))
  );
  if (record.coverage) results.coverageTally.addRecord(record.coverage);
  if (record.mutation) results.mutationTally.addRecord(record.mutation);
  Object.assign(results.versions, record.environment.dependencies);
  results.runtimeVersion ??= record.environment.runtime_version;
}

// src/pipeline/stored-record.ts
import { readFileSync } from "node:fs";

// src/model/record/comparison.ts
var namedCount = external_exports.object({ count: external_exports.number(), names: external_exports.array(external_exports.string()).describe("The first few.") });
var comparisonSchema = external_exports.object({
  new_failures: external_exports.number(),
  already_failing: external_exports.number(),
  added: namedCount,
  removed: namedCount,
  newly_skipped: namedCount,
  coverage_change: external_exports.number().nullable().describe("In percentage points."),
  duration_change_ms: external_exports.number().nullable()
});

// src/model/record/coverage.ts
var figureSchema = external_exports.object({
  metric: external_exports.enum(["lines", "statements", "lines and statements"]).describe("Go counts statements. Where it is pooled with other code, each keeps its own unit."),
  covered: external_exports.number().nullable().describe("Null if the tool printed only a percentage."),
  total: external_exports.number().nullable(),
  percent: external_exports.number(),
  at_least: external_exports.boolean().optional().describe("Percentages without counts cannot be pooled, so this is the lowest of several.")
});
var coverageFileSchema = external_exports.object({
  file: external_exports.string(),
  project: external_exports.string(),
  covered: external_exports.number(),
  total: external_exports.number(),
  percent: external_exports.number(),
  lines: external_exports.object({ covered: external_exports.string(), missed: external_exports.string() }).optional().describe("Ranges of line numbers: `1-4,9`."),
  blocks: external_exports.object({ covered: external_exports.string(), missed: external_exports.string() }).optional().describe("Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`."),
  never_ran: external_exports.object({
    functions: external_exports.array(external_exports.object({ line: external_exports.number(), name: external_exports.string() })),
    branches: external_exports.array(external_exports.object({ line: external_exports.number(), name: external_exports.string() }))
  }).optional().describe("Absent if the report names neither functions nor branches.")
});
var coverageSchema = figureSchema.extend({
  target: external_exports.number().nullable(),
  changed_lines: external_exports.object({ covered: external_exports.number(), total: external_exports.number(), percent: external_exports.number().nullable() }).nullable(),
  projects: external_exports.array(figureSchema.extend({ directory: external_exports.string(), target: external_exports.number().nullable() })),
  files: external_exports.array(coverageFileSchema).describe("The least covered first.")
});
var mutationSchema = external_exports.object({
  killed: external_exports.number(),
  survived: external_exports.number(),
  no_coverage: external_exports.number(),
  timeout: external_exports.number(),
  score: external_exports.number().nullable().describe("Killed and timed out, in percent of all four.")
});

// src/model/record/tests.ts
var severitySchema = external_exports.enum(["Critical", "High", "Medium", "Low"]);
var testCountsSchema = external_exports.object({
  total_tests: external_exports.number(),
  passed: external_exports.number(),
  failed: external_exports.number(),
  errors: external_exports.number(),
  skipped: external_exports.number(),
  flaky: external_exports.number()
});
var testResultSchema = external_exports.object({
  tc_id: external_exports.string(),
  test_name: external_exports.string().describe('The suite path and the name, joined with " > ".'),
  status: external_exports.enum(TEST_STATUSES),
  duration_ms: external_exports.number().nullable(),
  error_message: external_exports.string().nullable(),
  stack_trace: external_exports.string().nullable(),
  expected_result: external_exports.string().nullable(),
  actual_result: external_exports.string().nullable(),
  file: external_exports.string().nullable(),
  line: external_exports.number().nullable().describe("Where it failed."),
  step: external_exports.string().nullable(),
  flaky: external_exports.boolean().optional(),
  outside_test: external_exports.boolean().optional().describe("A load error, failed hook or crash, and not a test."),
  reproduce: external_exports.string().optional().describe("A command that runs this one test, from the repository's root."),
  baseline: external_exports.enum(["new", "already-failing"]).optional()
});
var deviationSchema = external_exports.object({
  tc_id: external_exports.string(),
  type: external_exports.enum(["FAIL", "ERROR", "SKIP", "FLAKY"]),
  severity: severitySchema,
  description: external_exports.string()
});

// src/model/record/findings.ts
var findingSchema = external_exports.object({
  id: external_exports.string(),
  kind: external_exports.enum(["test", "diagnostic", "coverage", "mutant", "guard", "run"]),
  severity: severitySchema,
  title: external_exports.string(),
  message: external_exports.string(),
  file: external_exports.string().nullable(),
  line: external_exports.number().nullable(),
  level: external_exports.enum(["error", "warning", "notice"]).describe("The level of its annotation."),
  step: external_exports.string().nullable(),
  end_line: external_exports.number().optional(),
  column: external_exports.number().optional(),
  rule: external_exports.string().optional(),
  category: external_exports.enum(["type", "lint", "format"]).optional().describe("For a diagnostic."),
  tc_id: external_exports.string().optional().describe("For a test: its row in test_results."),
  on_changed_line: external_exports.boolean().optional()
});

// src/model/record/steps.ts
var statusSchema = external_exports.enum(["passed", "partial", "failed", "blocked", "unavailable", "not-selected"]);
var tierResultSchema = external_exports.object({ name: external_exports.enum(TIERS), status: statusSchema });
var lifecycleSchema = external_exports.object({
  run_id: external_exports.string(),
  setup: external_exports.enum(["none", "passed", "failed"]),
  test: external_exports.enum(["passed", "failed", "not-run"]),
  evidence: external_exports.enum(["none", "kept", "missing"]),
  teardown: external_exports.enum(["none", "verified", "not-verified", "failed", "unfinished"]),
  evidence_files: external_exports.array(external_exports.string()).describe("Relative to the run's folder."),
  kept_folder: external_exports.string().nullable()
});
var stepResultSchema = external_exports.object({
  id: external_exports.string(),
  tier: external_exports.enum(TIERS),
  directory: external_exports.string(),
  framework: external_exports.string().nullable(),
  command: external_exports.string(),
  status: statusSchema,
  exit_code: external_exports.number().nullable(),
  duration_ms: external_exports.number().nullable(),
  timed_out: external_exports.boolean(),
  log: external_exports.string().nullable().describe("Relative to the run's folder."),
  project: external_exports.string(),
  declared: external_exports.boolean(),
  evidence: external_exports.array(external_exports.object({ file: external_exports.string().nullable(), line: external_exports.number().nullable(), what: external_exports.string() })),
  signal: external_exports.string().nullable(),
  reasons: external_exports.array(external_exports.string()).describe("Why it failed, is blocked (with the remedy) or was not selected."),
  counts: testCountsSchema.nullable().describe("Null if they were not measured."),
  results_from: external_exports.enum(["listener", "report", "console"]).nullable(),
  output_tail: external_exports.string().nullable().describe("For a step that failed with no parsed failure."),
  served_by: external_exports.string().nullable().describe("The step whose one run also served this one."),
  shard: external_exports.object({ index: external_exports.number(), total: external_exports.number() }).nullable(),
  coverage_target: external_exports.number().nullable(),
  allow_empty: external_exports.boolean(),
  lifecycle: lifecycleSchema.nullable().describe("For a step with a set-up, a teardown or evidence."),
  leg: external_exports.string().optional().describe("In a merged record: the leg that ran it.")
});
var preparationResultSchema = external_exports.object({
  kind: external_exports.enum(["install", "build"]),
  directory: external_exports.string(),
  command: external_exports.string(),
  passed: external_exports.boolean(),
  exit_code: external_exports.number().nullable(),
  duration_ms: external_exports.number(),
  log: external_exports.string(),
  output_tail: external_exports.string().nullable()
});

// src/model/record/record.ts
var count = external_exports.number().nullable().describe("Null if no test results were measured.");
var recordSchema = external_exports.object({
  schema_version: external_exports.literal(1),
  verdict: external_exports.enum(["green", "red"]),
  reasons: external_exports.array(external_exports.string()).describe("Why it is red, a sentence each."),
  risks: external_exports.array(external_exports.string()).describe("What was not verified."),
  notes: external_exports.array(external_exports.string()),
  run: external_exports.object({
    mode: external_exports.enum(MODES),
    name: external_exports.string(),
    tiergate_version: external_exports.string(),
    started_at: external_exports.string(),
    finished_at: external_exports.string(),
    working_directory: external_exports.string(),
    config_file: external_exports.string().nullable(),
    cancelled: external_exports.boolean(),
    commit: external_exports.object({ sha: external_exports.string(), blob_url: external_exports.string() }).nullable(),
    selection: external_exports.object({
      tiers: external_exports.array(external_exports.enum(TIERS)).nullable(),
      skip: external_exports.array(external_exports.enum(TIERS)),
      projects: external_exports.array(external_exports.string()).nullable()
    }),
    job: external_exports.object({
      run_id: external_exports.string(),
      attempt: external_exports.number(),
      job: external_exports.string(),
      index: external_exports.number().nullable(),
      total: external_exports.number().nullable()
    }).nullable(),
    leg: external_exports.object({ id: external_exports.string(), plan: external_exports.string(), index: external_exports.number(), total: external_exports.number() }).nullable().describe("Its place in the matrix of `mode: plan`; `plan` is a fingerprint of that plan.")
  }),
  tiers: external_exports.array(tierResultSchema),
  steps: external_exports.array(stepResultSchema),
  left_out: external_exports.array(stepResultSchema).describe("The configured steps that were not selected."),
  preparations: external_exports.array(preparationResultSchema),
  reports: external_exports.array(external_exports.object({ file: external_exports.string(), format: external_exports.string().nullable(), error: external_exports.string().nullable() })).describe("The files that `report` or `merge` was given."),
  execution_summary: external_exports.object({
    feature_name: external_exports.string(),
    platform_id: external_exports.string(),
    framework: external_exports.string().nullable(),
    execution_date: external_exports.string(),
    duration_ms: external_exports.number(),
    total_tests: count,
    passed: count,
    failed: count,
    errors: count,
    skipped: count,
    flaky: count,
    pass_rate: external_exports.number().nullable()
  }),
  findings: external_exports.array(findingSchema),
  coverage: coverageSchema.nullable(),
  mutation: mutationSchema.nullable(),
  comparison: comparisonSchema.nullable(),
  matrix: external_exports.object({ include: external_exports.array(external_exports.object({ leg: external_exports.string(), name: external_exports.string(), directory: external_exports.string() })) }).nullable(),
  environment: external_exports.object({
    os: external_exports.string(),
    arch: external_exports.string(),
    host: external_exports.string(),
    runtime_version: external_exports.string().nullable(),
    framework_version: external_exports.string().nullable(),
    dependencies: external_exports.record(external_exports.string(), external_exports.string()).describe("The versions of the tools that were seen.")
  }),
  completion: external_exports.object({
    status: external_exports.enum(["SUCCESS", "FAILED"]),
    output_files: external_exports.array(external_exports.string()).describe("Relative to the run's folder."),
    error: external_exports.string().nullable(),
    recovery_hint: external_exports.string().nullable(),
    error_category: external_exports.enum(ERROR_CATEGORIES).nullable()
  }),
  test_results: external_exports.array(testResultSchema),
  deviations: external_exports.array(deviationSchema)
});

// src/pipeline/stored-record.ts
function readStoredRecord(path) {
  let document;
  try {
    document = JSON.parse(decodeText(readFileSync(path)));
  } catch (error2) {
    return { error: `cannot be read as JSON (${messageOf(error2)})` };
  }
  const { data, error } = recordSchema.safeParse(document);
  if (data) return { record: data };
  const field = error.issues[0]?.path.join(".") || "its top level";
  return { error: `is not a results.json of schema version 1 (see ${field})` };
}

// src/pipeline/merge.ts
async function readHeads(context) {
  const { settings, results } = context;
  return (await givenFiles(context)).flatMap((path) => {
    const file = shownPath(settings.workspace.root, path);
    const { record, error: unreadable } = readStoredRecord(path);
    const isMergeable = record && ["run", "report", "plan"].includes(record.run.mode);
    const error = isMergeable ? null : unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
    results.reports.push({ file, format: isMergeable ? "tiergate" : null, error });
    if (!isMergeable) {
      results.accept(
        blocked({
          cause: `${file} ${error}.`,
          remedy: "Name only the legs' results.json.",
          category: "VALIDATION_ERROR"
        })
      );
      return [];
    }
    const { run, reasons, tiers, left_out } = record;
    if (run.mode === "plan" && record.verdict === "green") return [];
    return [{ path, file, run, reasons, tiers, left_out, stepIds: record.steps.map(({ id }) => id) }];
  });
}
function judgeShardedSteps({ results }) {
  const groups = /* @__PURE__ */ new Map();
  for (const step of results.steps.filter(({ shard }) => shard)) {
    const id = step.id.replace(/ (\d+\/\d+|\[.*\])$/, "");
    groups.set(id, [...groups.get(id) ?? [], step]);
  }
  for (const [id, shards] of groups) {
    const judgement = judgeShards(shards, results.coverageTally.figureOf(shards[0]?.project ?? "."));
    results.accept(about(id, judgement));
    if (judgement.reasons.length > 0)
      for (const shard of shards) Object.assign(shard, { status: "failed", reasons: judgement.reasons });
  }
}
function recordLeftOut(parts, { results }) {
  const ran = new Set(parts.flatMap(({ stepIds }) => stepIds));
  const neverRan = new Map(
    parts.flatMap((part) => part.left_out).filter(({ id }) => !ran.has(id)).map((step) => [step.id, step])
  );
  results.leftOut.push(...neverRan.values());
  results.risks.push(...results.leftOut.flatMap(({ reasons }) => reasons));
}
function tiersAskedBy(parts) {
  const asked = parts.map(({ run }) => run.selection.tiers);
  return asked.includes(null) ? null : TIERS.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}
async function performMerge(context) {
  const { host, settings, results } = context;
  const { inputs } = settings;
  const heads = await readHeads(context);
  const { parts, judgement } = chooseParts(heads, { runId: host.job?.runId, commit: host.commit?.sha });
  results.accept(judgement);
  const isWhole = results.reasons.length === 0;
  for (const part of parts) {
    const { record, error } = readStoredRecord(part.path);
    if (!record) throw new Error(`${part.file} changed while it was read: it ${error}`);
    addPart(record, { part, all: parts }, results);
  }
  if (isWhole) judgeShardedSteps(context);
  recordLeftOut(parts, context);
  const target = inputs.coverageTarget || null;
  const coverageSteps = results.steps.filter(({ tier }) => tier === "coverage");
  results.coverage = results.coverageTally.summarise(
    (project) => target ?? coverageSteps.find((step) => step.project === project)?.coverage_target ?? null
  );
  const ownTarget = target !== null && isWhole ? judgeCoverage(results.coverage, target) : null;
  if (ownTarget) results.accept(about("coverage", ownTarget));
  const states = parts.flatMap(({ tiers }) => tiers.map(({ name, status }) => ({ tier: name, status })));
  const underTarget = ownTarget?.reasons.length ? [{ tier: "coverage", status: "failed" }] : [];
  const known = isWhole ? states : states.map(
    (state) => state.status === "not-selected" ? { ...state, status: "blocked" } : state
  );
  results.tiers = tierResults(
    [...known, ...results.steps, ...underTarget],
    parts.length > 0 ? "unavailable" : "blocked"
  );
  const selected = states.filter(({ status }) => status !== "not-selected" && status !== "unavailable").map(({ tier }) => tier);
  if (isWhole)
    results.accept(
      judgeWholeRun({
        tiers: results.tiers,
        selected,
        asked: inputs.tiers ?? (parts.length > 0 ? tiersAskedBy(parts) : null)
      })
    );
}
export {
  performMerge
};
