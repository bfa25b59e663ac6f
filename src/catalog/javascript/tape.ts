import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { NODE_RUNNER, readRunner, rerun } from './runner.js';

/** It has no config and no default files, so only a script says how to run it. */
export const tape: Tool<NodeProject> = {
  ...NODE_RUNNER,
  id: 'tape',
  name: 'tape',
  programs: ['tape'],
  read: ({ args }) =>
    readRunner(args, { valued: ['-r', '--require', '-i', '--ignore'], incidental: /^--strict$/ }),
  reproduce: rerun(['tape']),
};
