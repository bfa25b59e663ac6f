import { z } from 'zod';

const namedCount = z.object({ count: z.number(), names: z.array(z.string()).describe('The first few.') });

/** This run beside the `baseline` record. */
export const comparisonSchema = z.object({
  new_failures: z.number(),
  already_failing: z.number(),
  added: namedCount,
  removed: namedCount,
  newly_skipped: namedCount,
  coverage_change: z.number().nullable().describe('In percentage points.'),
  duration_change_ms: z.number().nullable(),
});
export type Comparison = z.infer<typeof comparisonSchema>;
