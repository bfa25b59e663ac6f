import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  external_exports
} from "./chunk-DZUJO5NK.js";
import {
  MODES
} from "./chunk-27JIAYMG.js";
import {
  TEST_STATUSES
} from "./chunk-77725Y4J.js";
import {
  decodeText
} from "./chunk-RGBFYQ54.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import {
  ERROR_CATEGORIES,
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/pipeline/stored-record.ts
import { readFileSync } from "node:fs";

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

// src/model/record/audit.ts
var dimensionSchema = external_exports.enum(["coverage", "mutation", "functions", "branches", "skipped-tests"]);
var auditFindingSchema = external_exports.object({
  id: external_exports.string().describe("`TAU-<run stamp>-<sequence>`, in severity order."),
  severity: severitySchema,
  dimension: dimensionSchema,
  file: external_exports.string().optional().describe("A file of the repository; given with `line`, or else `locus` is."),
  line: external_exports.number().optional(),
  locus: external_exports.literal("suite").optional(),
  title: external_exports.string(),
  evidence: external_exports.string(),
  impact: external_exports.string(),
  fix: external_exports.string(),
  verdict: external_exports.literal("confirmed")
});
var auditSchema = external_exports.object({
  findings: external_exports.array(auditFindingSchema),
  dimensions: external_exports.array(
    external_exports.object({ name: dimensionSchema, status: external_exports.enum(["clean", "findings", "not-measured"]) })
  ),
  buckets: external_exports.array(
    external_exports.object({
      file: external_exports.string().nullable().describe("Null for findings about the suite."),
      severity: severitySchema,
      dimensions: external_exports.array(dimensionSchema),
      findings: external_exports.array(external_exports.string()).describe("Their ids.")
    })
  ).describe("Findings that one piece of work would settle, the most pressing first.")
});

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
var changeSchema = external_exports.object({
  base: external_exports.string().describe("The merge base."),
  lines: external_exports.record(external_exports.string(), external_exports.string()).describe("The added and changed lines of each file: `1-4,9`."),
  coverage_target: external_exports.number().nullable().describe("`coverage.changed-lines`.")
});

// src/model/record/coverage.ts
var figureSchema = external_exports.object({
  metric: external_exports.enum(["lines", "statements", "lines and statements"]).describe("Go counts statements. Where it is pooled with other code, each keeps its own unit."),
  covered: external_exports.number().nullable().describe("Null if the tool printed only a percentage."),
  total: external_exports.number().nullable(),
  percent: external_exports.number(),
  at_least: external_exports.boolean().optional().describe("Percentages without counts cannot be pooled, so this is the lowest of several.")
});
var points = external_exports.array(external_exports.object({ line: external_exports.number(), name: external_exports.string() })).optional();
var coverageFileSchema = external_exports.object({
  file: external_exports.string(),
  project: external_exports.string(),
  covered: external_exports.number(),
  total: external_exports.number(),
  percent: external_exports.number(),
  lines: external_exports.object({ covered: external_exports.string(), missed: external_exports.string() }).optional().describe("Ranges of line numbers: `1-4,9`."),
  blocks: external_exports.object({ covered: external_exports.string(), missed: external_exports.string() }).optional().describe("Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`."),
  never_ran: external_exports.object({
    functions: points,
    branches: points
  }).optional().describe("A list is absent if the report names none of its kind, run or not.")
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
  audit: auditSchema.optional(),
  change: changeSchema.nullable(),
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

export {
  readStoredRecord
};
