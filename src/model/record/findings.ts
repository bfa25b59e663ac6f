import { z } from 'zod';
import { severitySchema } from './tests.js';

export const findingSchema = z.object({
  id: z.string(),
  kind: z.enum(['test', 'diagnostic', 'coverage', 'mutant', 'guard', 'run']),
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
  on_changed_line: z.boolean().optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** Ids are given once, when the record is assembled. */
export type FindingDraft = Omit<Finding, 'id'>;
