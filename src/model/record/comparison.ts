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

/** The change from the merge base. A matrix job keeps it for `merge`, which needs no checkout. */
const changedCodeSchema = z.object({
  lines: z.string().describe('Without comments and blank lines.'),
  continuing: z
    .record(z.string(), z.string())
    .describe('Those that continue a statement, by the line on which it begins.'),
  excluded: z.boolean().optional().describe('The coverage settings leave the file out.'),
});
export type ChangedCode = z.infer<typeof changedCodeSchema>;

export const changeSchema = z.object({
  base: z.string().describe('The merge base.'),
  lines: z.record(z.string(), z.string()).describe('The added and changed lines of each file: `1-4,9`.'),
  code: z
    .record(z.string(), changedCodeSchema)
    .optional()
    .describe('The changed lines of code of a matrix job, so that the merge needs no checkout.'),
  coverage_target: z.number().nullable().describe('`coverage.changed-lines`.'),
});
