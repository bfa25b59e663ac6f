import { z } from 'zod';
import { ERROR_CATEGORIES } from '../problem.js';

const remarkSchema = z.object({
  code: z.string().describe('Its kind, such as `tests-failed`. Later releases may add more.'),
  text: z.string(),
  step: z.string().optional().describe('The step that it is about, by its id in the plan.'),
  leg: z.string().optional().describe('In a merged record: the job that it is about.'),
  remedy: z.string().optional(),
  summary_only: z
    .boolean()
    .optional()
    .describe('It only sums up the failures of its step, which the record lists.'),
  category: z.enum(ERROR_CATEGORIES).optional().describe('For work that could not be carried out.'),
});
/** A reason, a risk or a note. */
export type Remark = z.infer<typeof remarkSchema>;

export const remarksSchema = z.object({
  reasons: z.array(remarkSchema),
  risks: z.array(remarkSchema),
  notes: z.array(remarkSchema),
});
