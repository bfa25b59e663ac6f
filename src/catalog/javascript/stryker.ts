import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';

export const stryker: Tool<NodeProject> = {
  id: 'stryker',
  name: 'StrykerJS',
  tiers: ['mutation'],
  programs: ['stryker'],
  reports: ['reports/mutation/mutation.json'],
  read: ({ args: [verb, ...suite] }) => (verb === 'run' ? { role: 'mutation', suite } : { role: 'other' }),
  propose: proposeBy({
    command: ['stryker', 'run'],
    tier: 'mutation',
    config: { files: /^\.?stryker\.conf(ig)?\.\w+$/ },
  }),
};
