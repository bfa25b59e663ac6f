import { z } from 'zod';

export const originSchema = z.object({
  commit: z.string().nullable(),
  uncommitted: z.boolean().describe('The working files differed from the commit.'),
});
export type Origin = z.infer<typeof originSchema>;
