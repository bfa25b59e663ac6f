import { z } from 'zod';
import { TEST_STATUSES } from './observation.js';
import { coverageSchema } from './record/coverage.js';
import { originSchema } from './record/trends.js';
import { remarksSchema } from './record/remarks.js';
import { stepResultSchema } from './record/steps.js';

// The files of the history. Import only types from here, except to validate: zod is slow to load.

const version = z.literal(1);

const pastStepSchema = z.object({
  id: z.string(),
  fingerprint: z.string().nullable(),
  outcome: z.enum(['passed', 'failed', 'unaffected']),
  duration_ms: z.number().nullable(),
  file_times: z
    .record(z.string(), z.number())
    .optional()
    .describe('For a step with shards, in milliseconds.'),
});
export type PastStep = z.infer<typeof pastStepSchema>;

const pastTestSchema = z.object({
  tc_id: z.string(),
  test_name: z.string(),
  step: z.string().nullable(),
  outcome: z.enum(['passed', 'failed', 'flaky', 'skipped']),
});
export type PastTest = z.infer<typeof pastTestSchema>;

const pastRunSchema = originSchema.extend({
  version,
  kind: z.literal('run'),
  steps: z.array(pastStepSchema),
  tests: z.array(pastTestSchema).describe('Those that failed in this run or in a recent one.'),
  projects: z.record(z.string(), z.string()).describe("A hash of each project's own files."),
});
export type PastRun = z.infer<typeof pastRunSchema>;

const baselineSchema = z.object({
  version,
  kind: z.literal('baseline'),
  coverage_percent: z.number().nullable(),
  steps: z.array(
    stepResultSchema.pick({ id: true, command: true, shard: true, duration_ms: true, test_files: true }),
  ),
  unheard: z.array(z.string()).describe('The steps that were unaffected, whose tests are not listed.'),
  incomplete: z
    .array(z.string())
    .optional()
    .describe('The steps that were left out, or did not get to all of their tests.'),
  tests: z
    .array(z.tuple([z.string(), z.enum(TEST_STATUSES), z.string(), z.string().nullable()]))
    .describe('The id, status, name and step of each.'),
});
export type PastBaseline = z.infer<typeof baselineSchema>;

const passSchema = z.object({
  origin: originSchema,
  heard: stepResultSchema.pick({
    test_files: true,
    all_files_heard: true,
    dropped_tests: true,
    unnamed_dropped_tests: true,
  }),
  risks: remarksSchema.shape.risks,
  coverage: coverageSchema.nullable(),
});
/** What stands in for a step that is skipped. */
export type Pass = z.infer<typeof passSchema>;

export const historyFileSchema = z.discriminatedUnion('kind', [
  pastRunSchema,
  baselineSchema,
  z.object({
    version,
    kind: z.literal('step'),
    pass: passSchema.nullable().describe('Null if the latest run on this fingerprint failed.'),
  }),
  z.object({
    version,
    kind: z.literal('tests'),
    data: z
      .string()
      .describe("What each of a step's test files used: JSON, compressed with Brotli, in Base64."),
  }),
]);
export type HistoryFile = z.infer<typeof historyFileSchema>;
