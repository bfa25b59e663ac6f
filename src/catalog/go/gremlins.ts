import { fileAtOrAbove } from '../nested-projects.js';
import { fileEvidence, firstEvidence } from '../sightings.js';
import type { Tool } from '../tool.js';

export const gremlins: Tool = {
  id: 'gremlins',
  name: 'Gremlins',
  tiers: ['mutation'],
  tested: 'output',
  actions: ['go-gremlins/gremlins-action'],
  programs: ['gremlins'],
  read: ({ args }) => ({
    role: args.some((word) => ['unleash', 'run', 'r'].includes(word)) ? 'mutation' : 'idle',
  }),
  propose({ directory }, survey, sightings) {
    const config = fileAtOrAbove(survey, directory, /^\.gremlins\.ya?ml$/);
    const evidence = firstEvidence(sightings[0]?.evidence, fileEvidence(config, 'configures Gremlins'));
    return evidence.length > 0 ? [{ tier: 'mutation', command: ['gremlins', 'unleash'], evidence }] : [];
  },
};
