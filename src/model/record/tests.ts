import { z } from 'zod';
import { TEST_STATUSES } from '../observation.js';
import { testHistorySchema } from './trends.js';

export const severitySchema = z.enum(['Critical', 'High', 'Medium', 'Low']);
export type Severity = z.infer<typeof severitySchema>;

export const testCountsSchema = z.object({
  total_tests: z.number(),
  passed: z.number(),
  failed: z.number(),
  errors: z.number(),
  skipped: z.number(),
  flaky: z.number(),
});
export type TestCounts = z.infer<typeof testCountsSchema>;

export const testResultSchema = z.object({
  tc_id: z.string(),
  test_name: z.string().describe('The suite path and the name, joined with " > ".'),
  status: z.enum(TEST_STATUSES),
  duration_ms: z.number().nullable(),
  error_message: z.string().nullable(),
  stack_trace: z.string().nullable(),
  later_errors: z.array(z.string()).optional().describe('The assertions that failed after the first.'),
  output: z.string().optional().describe('The end of what a failed test printed.'),
  expected_result: z.string().nullable(),
  actual_result: z.string().nullable(),
  file: z.string().nullable(),
  line: z.number().nullable().describe('Where it failed.'),
  step: z.string().nullable(),
  flaky: z.boolean().optional(),
  burn_in: z.object({ runs: z.number(), failures: z.number() }).optional().describe('With the first run.'),
  outside_test: z.boolean().optional().describe('A load error, failed hook or crash, and not a test.'),
  reproduce: z.string().optional().describe("A command that runs this one test, from the repository's root."),
  baseline: z.enum(['new', 'already-failing']).optional(),
  history: testHistorySchema.optional().describe('For a test that has failed, now or in a recent run.'),
});
export type TestResult = z.infer<typeof testResultSchema>;

export const deviationSchema = z.object({
  tc_id: z.string(),
  type: z.enum(['FAIL', 'ERROR', 'SKIP', 'FLAKY']),
  severity: severitySchema,
  description: z.string(),
});
export type Deviation = z.infer<typeof deviationSchema>;
