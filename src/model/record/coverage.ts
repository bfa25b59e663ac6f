import { z } from 'zod';

const figure = {
  metric: z.enum(['lines', 'statements']),
  covered: z.number().nullable().describe('Null if the tool printed only a percentage.'),
  total: z.number().nullable(),
  percent: z.number(),
};

export const coverageSchema = z.object({
  ...figure,
  target: z.number().nullable(),
  changed_lines: z
    .object({ covered: z.number(), total: z.number(), percent: z.number().nullable() })
    .nullable(),
  projects: z.array(z.object({ directory: z.string(), ...figure, target: z.number().nullable() })),
  files: z.array(
    z.object({
      file: z.string(),
      project: z.string(),
      covered: z.number(),
      total: z.number(),
      percent: z.number(),
    }),
  ),
});
export type Coverage = z.infer<typeof coverageSchema>;

export const mutationSchema = z.object({
  killed: z.number(),
  survived: z.number(),
  no_coverage: z.number(),
  timeout: z.number(),
  score: z.number().nullable(),
});
export type Mutation = z.infer<typeof mutationSchema>;
