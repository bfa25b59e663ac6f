import { z } from 'zod';

export const ciEntrySchema = z.object({
  file: z.string(),
  line: z.number(),
  job: z.string(),
  command: z.string().describe('Its `run:` text, its `uses:`, or one hook of pre-commit.'),
  directory: z.string(),
  tools: z
    .array(z.string())
    .describe("The catalog's tools that it reaches, and the programs that the catalog lacks."),
  status: z.enum(['covered', 'differs', 'not-run', 'set-up']),
  step: z.string().nullable().describe('The first of `steps`.'),
  steps: z.array(z.string()).describe('The steps of Tiergate that do its work.'),
  detail: z.string().nullable().describe('What differs, or why it does not run.'),
  lacking: z
    .array(z.string())
    .optional()
    .describe('Its flags, paths and variables that those steps do not have.'),
  first: z
    .array(z.string())
    .optional()
    .describe('The commands that its job runs first, and Tiergate does not.'),
  services: z.array(z.string()).optional().describe('The services of its job that this job does not have.'),
  variables: z.array(z.string()).optional().describe('The names of its variables that are not set here.'),
});
/** One step of a CI job that gates pull requests, and what Tiergate does about it. */
export type CiEntry = z.infer<typeof ciEntrySchema>;
