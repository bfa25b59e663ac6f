import { z } from 'zod';
import { ERROR_CATEGORIES } from '../problem.js';
import { MODES } from '../settings.js';
import { TIERS } from '../tiers.js';
import { auditSchema } from './audit.js';
import { ciEntrySchema } from './ci.js';
import { changeSchema, comparisonSchema } from './comparison.js';
import { coverageSchema, mutationSchema } from './coverage.js';
import { findingSchema } from './findings.js';
import { proofSchema } from './proof.js';
import { remarksSchema } from './remarks.js';
import { jobStepResultSchema, preparationResultSchema, stepResultSchema, tierResultSchema } from './steps.js';
import { deviationSchema, testResultSchema } from './tests.js';
import { trendsSchema } from './trends.js';

// Import only types from this folder, except to validate: zod is slow to load.

const count = z.number().nullable().describe('Null if no test results were measured.');

const jobOutlineSchema = z.object({
  id: z.string(),
  needs: z.array(z.string()),
  uploads: z.boolean().describe('It uploads a record whenever it passes.'),
  merges: z.boolean(),
  calls: z.boolean().describe('It calls a reusable workflow.'),
});
export type JobOutline = z.infer<typeof jobOutlineSchema>;

export const recordSchema = z.object({
  schema_version: z.literal(1),
  verdict: z.enum(['green', 'red']),
  reasons: z.array(z.string()).describe('Why it is red, a sentence each.'),
  risks: z.array(z.string()).describe('What was not verified.'),
  notes: z.array(z.string()),
  remarks: remarksSchema.optional().describe('The reasons, risks and notes as data.'),
  run: z.object({
    mode: z.enum(MODES),
    name: z.string(),
    tiergate_version: z.string(),
    started_at: z.string(),
    finished_at: z.string(),
    working_directory: z.string(),
    config_file: z.string().nullable(),
    cancelled: z.boolean(),
    commit: z.object({ sha: z.string(), blob_url: z.string() }).nullable(),
    selection: z.object({
      tiers: z.array(z.enum(TIERS)).nullable(),
      skip: z.array(z.enum(TIERS)),
      projects: z.array(z.string()).nullable(),
      checks: z.array(z.string()).nullish(),
      failed: z.boolean().optional().describe('Only what failed last was selected.'),
    }),
    job: z
      .object({
        run_id: z.string(),
        attempt: z.number(),
        job: z.string(),
        index: z.number().nullable(),
        total: z.number().nullable(),
        workflow: z
          .array(jobOutlineSchema)
          .optional()
          .describe('With `upload`: the jobs of its workflow, by which `merge` finds a missing record.'),
      })
      .nullable(),
    leg: z
      .object({
        id: z.string(),
        plan: z.string(),
        index: z.number(),
        total: z.number(),
        unaffected: z.number().optional().describe('How many steps the plan gave to no job.'),
      })
      .nullable()
      .describe('Its place in the matrix of `mode: plan`; `plan` is a fingerprint of that plan.'),
  }),
  tiers: z.array(tierResultSchema),
  steps: z.array(stepResultSchema),
  left_out: z
    .array(stepResultSchema)
    .describe('The configured steps that were not selected, or are unaffected.'),
  unrun_files: z.array(z.string()).optional().describe('The test files that no step of this record ran.'),
  ci: z
    .array(ciEntrySchema)
    .optional()
    .describe("Each step of the repository's CI that gates a pull request."),
  job_steps: z.array(jobStepResultSchema).optional().describe('The `run:` steps of an observed job.'),
  preparations: z.array(preparationResultSchema),
  reports: z
    .array(z.object({ file: z.string(), format: z.string().nullable(), error: z.string().nullable() }))
    .describe('The files that `report` or `merge` was given.'),
  execution_summary: z.object({
    feature_name: z.string(),
    platform_id: z.string(),
    framework: z.string().nullable(),
    execution_date: z.string(),
    duration_ms: z.number(),
    total_tests: count,
    passed: count,
    failed: count,
    errors: count,
    skipped: count,
    flaky: count,
    pass_rate: z.number().nullable(),
  }),
  findings: z.array(findingSchema),
  coverage: coverageSchema.nullable(),
  mutation: mutationSchema.nullable(),
  audit: auditSchema.optional(),
  proof: proofSchema.optional().describe('With `prove`: whether the new tests fail without the change.'),
  change: changeSchema.nullable(),
  comparison: comparisonSchema.nullable(),
  trends: trendsSchema.optional().describe('What the history says, if it is on.'),
  matrix: z
    .object({ include: z.array(z.object({ leg: z.string(), name: z.string(), directory: z.string() })) })
    .nullable(),
  environment: z.object({
    os: z.string(),
    arch: z.string(),
    host: z.string(),
    runtime_version: z.string().nullable(),
    framework_version: z.string().nullable(),
    dependencies: z.record(z.string(), z.string()).describe('The versions of the tools that were seen.'),
  }),
  completion: z.object({
    status: z.enum(['SUCCESS', 'FAILED']),
    output_files: z.array(z.string()).describe("Relative to the run's folder."),
    error: z.string().nullable(),
    recovery_hint: z.string().nullable(),
    error_category: z.enum(ERROR_CATEGORIES).nullable(),
  }),
  test_results: z.array(testResultSchema),
  deviations: z.array(deviationSchema),
});

/** `results.json`, with what earlier releases did not write filled in. */
export type StoredRecord = z.infer<typeof recordSchema> & { remarks: z.infer<typeof remarksSchema> };

/** The record in memory, where `test_results` holds only failures and flaky tests: the rest stream to disk. */
export type RunRecord = Omit<StoredRecord, 'deviations'>;
