import { fileAtOrAbove } from '../survey.js';
import { fileEvidence, firstEvidence } from '../usages.js';
import type { Tool } from '../tool.js';

export const gremlins: Tool = {
  id: 'gremlins',
  name: 'Gremlins',
  tiers: ['mutation'],
  actions: ['go-gremlins/gremlins-action'],
  programs: ['gremlins'],
  read: ({ args }) => ({
    role: args.some((word) => ['unleash', 'run', 'r'].includes(word)) ? 'mutation' : 'idle',
  }),
  propose({ directory }, survey, usages) {
    const config = fileAtOrAbove(survey, directory, /^\.gremlins\.ya?ml$/);
    const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Gremlins'));
    return evidence.length > 0 ? [{ tier: 'mutation', command: ['gremlins', 'unleash'], evidence }] : [];
  },
};
