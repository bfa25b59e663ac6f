import { z } from 'zod';

const testSchema = z.object({
  name: z.string(),
  suite: z.array(z.string()),
  container: z.string().optional(),
  selector: z.string().optional(),
  file: z.string().nullable(),
});
export const failedStepsSchema = z.array(
  z.object({
    step: z.string(),
    failed: z
      .object({ runner: z.string(), tests: z.array(testSchema).min(1), cutOff: z.array(z.string()) })
      .optional(),
  }),
);
