import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { NODE_RUNNER, readRunner, rerun, titlePattern } from './runner.js';

const FLAGS = { valued: [], incidental: /^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/ };

export const jasmine: Tool<NodeProject> = {
  ...NODE_RUNNER,
  id: 'jasmine',
  name: 'Jasmine',
  programs: ['jasmine', 'jasmine.js', 'jasmine-ts'],
  read: ({ args }) =>
    readRunner(
      args.filter((word) => !word.startsWith('JASMINE_CONFIG_PATH=')),
      FLAGS,
    ),
  propose: proposeBy({ command: ['jasmine'] }),
  reproduce: rerun(['jasmine'], (test) => [`--filter=${titlePattern(test)}`]),
};
