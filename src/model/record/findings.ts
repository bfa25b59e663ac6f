import { z } from 'zod';
import { severitySchema } from './tests.js';

const excerptSchema = z.object({ first_line: z.number(), lines: z.array(z.string()) });
export type Excerpt = z.infer<typeof excerptSchema>;

export const findingSchema = z.object({
  id: z.string(),
  kind: z.enum(['test', 'cause', 'diagnostic', 'coverage', 'mutant', 'guard', 'proof', 'run']),
  severity: severitySchema,
  title: z.string(),
  message: z.string(),
  file: z.string().nullable(),
  line: z.number().nullable(),
  level: z.enum(['error', 'warning', 'notice']).describe('The level of its annotation.'),
  step: z.string().nullable(),
  end_line: z.number().optional(),
  column: z.number().optional(),
  rule: z.string().optional(),
  category: z.enum(['type', 'lint', 'format']).optional().describe('For a diagnostic.'),
  tc_id: z.string().optional().describe('For a test: its row in test_results.'),
  raised_at: z
    .array(z.object({ file: z.string(), line: z.number() }))
    .optional()
    .describe('For a test: where its error and the causes of that were raised, if not on `line`.'),
  on_changed_line: z.boolean().optional(),
  excerpt: excerptSchema.optional().describe('For a test: the source around `line`.'),
  on_head: z
    .object({ file: z.string().nullable(), line: z.number().nullable(), end_line: z.number().optional() })
    .optional()
    .describe(
      "Its place in the pull request's head, where that is not its place in the merge that was tested.",
    ),
});
export type Finding = z.infer<typeof findingSchema>;

/** Ids are given once, when the record is assembled. */
export type FindingDraft = Omit<Finding, 'id'>;
