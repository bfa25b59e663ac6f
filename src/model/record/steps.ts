import { z } from 'zod';
import { TIERS } from '../tiers.js';
import { originSchema } from './trends.js';
import { testCountsSchema } from './tests.js';

const statusSchema = z.enum([
  'passed',
  'partial',
  'failed',
  'blocked',
  'unavailable',
  'not-selected',
  'unaffected',
]);
export type Status = z.infer<typeof statusSchema>;

export const tierResultSchema = z.object({ name: z.enum(TIERS), status: statusSchema });
export type TierResult = z.infer<typeof tierResultSchema>;

const lifecycleSchema = z.object({
  run_id: z.string(),
  setup: z.enum(['none', 'passed', 'failed']),
  test: z.enum(['passed', 'failed', 'not-run']),
  evidence: z.enum(['none', 'kept', 'missing']),
  teardown: z.enum(['none', 'verified', 'not-verified', 'failed', 'unfinished']),
  evidence_files: z.array(z.string()).describe("Relative to the run's folder."),
  kept_folder: z.string().nullable(),
});

export const stepResultSchema = z.object({
  id: z.string(),
  tier: z.enum(TIERS),
  check: z.string().nullish().describe('Its name under `checks`, or in the workflow of an observed job.'),
  directory: z.string(),
  framework: z.string().nullable(),
  command: z.string(),
  status: statusSchema,
  exit_code: z.number().nullable(),
  duration_ms: z.number().nullable(),
  started_at: z.string().optional().describe('With its set-up. Absent if it started no process.'),
  finished_at: z.string().optional().describe('With its teardown.'),
  timed_out: z.boolean(),
  log: z.string().nullable().describe("Relative to the run's folder."),
  project: z.string(),
  declared: z.boolean(),
  evidence: z.array(z.object({ file: z.string().nullable(), line: z.number().nullable(), what: z.string() })),
  signal: z.string().nullable(),
  reasons: z.array(z.string()).describe('Why it failed, is blocked (with the remedy) or was not selected.'),
  shared_reason: z
    .string()
    .optional()
    .describe('For a step that was not selected: why, worded for several steps.'),
  counts: testCountsSchema.nullable().describe('Null if they were not measured.'),
  results_from: z.enum(['listener', 'report', 'console']).nullable(),
  output_tail: z.string().nullable().describe('For a step that failed with no parsed failure.'),
  served_by: z.string().nullable().describe('The step whose one run also served this one.'),
  shard: z.object({ index: z.number(), total: z.number() }).nullable(),
  narrowed: z
    .enum(['failed', 'arguments', 'projects'])
    .optional()
    .describe('It did only a part of its work, because of `--failed`, `-- ARGS` or `projects`.'),
  coverage_target: z.number().nullable(),
  allow_empty: z.boolean(),
  lifecycle: lifecycleSchema.nullable().describe('For a step with a set-up, a teardown or evidence.'),
  test_files: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('The names of the test files that it reported, by folder.'),
  all_files_heard: z.boolean().optional().describe('It ran no test file besides those of `test_files`.'),
  dropped_tests: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('The names of the tests that a filter or a focus left out of this step, by file.'),
  unnamed_dropped_tests: z
    .number()
    .optional()
    .describe('How many more tests a filter left out, where the runner only counts them.'),
  cached: z.boolean().optional().describe('A build tool reused results, whose tests were not reported.'),
  fingerprint: z.string().nullish().describe('A hash of all that it depends on. Null if that is not known.'),
  passed_on: originSchema.optional().describe('For an unaffected step: where it last ran.'),
  unaffected_files: z
    .array(z.object({ passed_on: originSchema, files: z.record(z.string(), z.array(z.string())) }))
    .optional()
    .describe('Those of `test_files` that it skipped, with where they last passed.'),
  leg: z.string().optional().describe('In a merged record: the job that ran it.'),
  planned_id: z.string().optional().describe('In a merged record: its id in that job.'),
});
export type StepResult = z.infer<typeof stepResultSchema>;

export const jobStepResultSchema = z.object({
  name: z.string().describe('As the workflow writes it. It is also the `check` of its entries in `steps`.'),
  file: z.string().nullable(),
  line: z.number().nullable(),
  state: z.enum(['ended', 'unfinished', 'skipped', 'not-observed']),
  tiers: z.array(z.enum(TIERS)).describe('Empty if no known tool started in it.'),
  exit_code: z.number().nullable(),
  signal: z.string().nullable(),
  duration_ms: z.number().nullable(),
});
export type JobStepResult = z.infer<typeof jobStepResultSchema>;

export const preparationResultSchema = z.object({
  kind: z.enum(['install', 'build']),
  directory: z.string(),
  command: z.string(),
  passed: z.boolean(),
  exit_code: z.number().nullable(),
  duration_ms: z.number(),
  started_at: z.string().optional(),
  finished_at: z.string().optional(),
  log: z.string(),
  output_tail: z.string().nullable(),
});
export type PreparationResult = z.infer<typeof preparationResultSchema>;
