import { z } from 'zod';
import { TEST_STATUSES } from '../observation.js';

const provenTestSchema = z.object({
  tc_id: z.string().nullable().describe('Null for a whole file, where the runner names no tests.'),
  test_name: z.string(),
  file: z.string(),
  line: z.number().nullable().describe('Where the test begins.'),
  on_base: z
    .enum(TEST_STATUSES)
    .describe("With the base's source. ERROR: it did not load, compile or finish. SKIP: it did not run."),
  added: z.boolean().optional().describe('The change adds it.'),
});
export type ProvenTest = z.infer<typeof provenTestSchema>;

export const proofSchema = z.object({
  status: z.enum(['proven', 'weak', 'unproven', 'not-applicable']),
  reason: z.string().nullable().describe('Why it is not applicable.'),
  level: z.enum(['warn', 'fail']).describe('The `prove` setting.'),
  kept_files: z
    .array(z.string())
    .optional()
    .describe('The changed manifests and settings, which stayed in place on the base.'),
  tests: z
    .array(provenTestSchema)
    .describe('Those that the change added or edited, and any other of their files that fails.'),
});
export type Proof = z.infer<typeof proofSchema>;
