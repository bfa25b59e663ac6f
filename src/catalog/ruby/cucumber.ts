import { hasFlag } from '../arguments.js';
import { callsIn } from '../usages.js';
import type { Tool } from '../tool.js';
import type { RubyProject } from './project.js';

export const cucumber: Tool<RubyProject> = {
  id: 'cucumber',
  name: 'Cucumber',
  tiers: ['integration', 'e2e'],
  programs: ['cucumber'],
  read: ({ args }) =>
    hasFlag(args, '--version', '--dry-run')
      ? { role: 'idle' }
      : { role: 'integration', suite: [], selects: ['**/*.feature'] },
  propose: (project, _, usages) =>
    callsIn(project, usages)
      .slice(0, 1)
      .map(({ evidence }) => ({
        tier: 'integration',
        command: [...project.bundled, 'cucumber'],
        evidence: [evidence],
        additional: true,
      })),
};
