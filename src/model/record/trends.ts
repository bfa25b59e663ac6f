import { z } from 'zod';

export const testHistorySchema = z.object({
  runs: z.number().describe('The recent runs of its step, this one included.'),
  failures: z.number(),
  flaky: z.number().describe('The runs in which it failed on inputs on which it has also passed.'),
});
export type TestHistory = z.infer<typeof testHistorySchema>;

export const trendsSchema = z.object({
  runs: z.number().describe('The earlier runs that the history holds.'),
  flakiest: z.array(testHistorySchema.extend({ tc_id: z.string(), test_name: z.string() })),
  slowest: z.array(z.object({ tc_id: z.string(), test_name: z.string(), duration_ms: z.number() })),
  slower: z
    .array(z.object({ step: z.string(), duration_ms: z.number(), usual_ms: z.number() }))
    .describe('The steps that took much longer than usual.'),
  spread_ms: z
    .number()
    .optional()
    .describe(
      "How far the steps' times lay apart in recent runs. Absent until each step has passed three times.",
    ),
});
export type Trends = z.infer<typeof trendsSchema>;

export const originSchema = z.object({
  commit: z.string().nullable(),
  uncommitted: z.boolean().describe('The working files differed from the commit.'),
});
export type Origin = z.infer<typeof originSchema>;
