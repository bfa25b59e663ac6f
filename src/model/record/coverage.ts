import { z } from 'zod';

const figureSchema = z.object({
  metric: z
    .enum(['lines', 'statements', 'lines and statements'])
    .describe('Go counts statements. Where it is pooled with other code, each keeps its own unit.'),
  covered: z.number().nullable().describe('Null if the tool printed only a percentage.'),
  total: z.number().nullable(),
  percent: z.number(),
  at_least: z
    .boolean()
    .optional()
    .describe('Percentages without counts cannot be pooled, so this is the lowest of several.'),
});
export type CoverageFigure = z.infer<typeof figureSchema>;

const points = z.array(z.object({ line: z.number(), name: z.string() })).optional();

const coverageFileSchema = z.object({
  file: z.string(),
  project: z.string(),
  candidates: z
    .array(z.string())
    .optional()
    .describe('The files that the report may mean, where that could not be decided.'),
  covered: z.number(),
  total: z.number(),
  percent: z.number(),
  lines: z
    .object({ covered: z.string(), missed: z.string() })
    .optional()
    .describe('Ranges of line numbers: `1-4,9`.'),
  blocks: z
    .object({ covered: z.string(), missed: z.string() })
    .optional()
    .describe('Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`.'),
  never_ran: z
    .object({
      functions: points,
      branches: points,
    })
    .optional()
    .describe('A list is absent if the report names none of its kind, run or not.'),
});
export type CoverageFile = z.infer<typeof coverageFileSchema>;

export const coverageSchema = figureSchema.extend({
  target: z.number().nullable(),
  changed_lines: z
    .object({ covered: z.number(), total: z.number(), percent: z.number().nullable() })
    .nullable(),
  projects: z.array(figureSchema.extend({ directory: z.string(), target: z.number().nullable() })),
  files: z.array(coverageFileSchema).describe('The least covered first.'),
});
export type Coverage = z.infer<typeof coverageSchema>;

export const mutationSchema = z.object({
  killed: z.number(),
  survived: z.number(),
  no_coverage: z.number(),
  timeout: z.number(),
  score: z.number().nullable().describe('Killed and timed out, in percent of all four.'),
});
export type Mutation = z.infer<typeof mutationSchema>;
