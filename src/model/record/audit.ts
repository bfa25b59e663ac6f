import { z } from 'zod';
import { severitySchema } from './tests.js';

const dimensionSchema = z.enum(['coverage', 'mutation', 'functions', 'branches', 'skipped-tests']);
export type Dimension = z.infer<typeof dimensionSchema>;

/** A line of `findings/findings-confirmed.jsonl`. */
export const auditFindingSchema = z.object({
  id: z.string().describe('`TAU-<run stamp>-<sequence>`, in severity order.'),
  severity: severitySchema,
  dimension: dimensionSchema,
  file: z.string().optional().describe('A file of the repository; given with `line`, or else `locus` is.'),
  line: z.number().optional(),
  locus: z.literal('suite').optional(),
  title: z.string(),
  evidence: z.string(),
  impact: z.string(),
  fix: z.string(),
  verdict: z.literal('confirmed'),
});
export type AuditFinding = z.infer<typeof auditFindingSchema>;

export const auditSchema = z.object({
  findings: z.array(auditFindingSchema),
  dimensions: z.array(
    z.object({ name: dimensionSchema, status: z.enum(['clean', 'findings', 'not-measured']) }),
  ),
  buckets: z
    .array(
      z.object({
        file: z.string().nullable().describe('Null for findings about the suite.'),
        severity: severitySchema,
        dimensions: z.array(dimensionSchema),
        findings: z.array(z.string()).describe('Their ids.'),
      }),
    )
    .describe('Findings that one piece of work would settle, the most pressing first.'),
});
export type Audit = z.infer<typeof auditSchema>;
