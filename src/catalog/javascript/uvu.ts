import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { NODE_RUNNER, readRunner } from './runner.js';

const FLAGS = {
  valued: ['-r', '--require', '-i', '--ignore', '-C', '--cwd'],
  incidental: /^(--bail|--color|-[bc])$/,
};

export const uvu: Tool<NodeProject> = {
  ...NODE_RUNNER,
  id: 'uvu',
  name: 'uvu',
  programs: ['uvu'],
  read({ args }) {
    const reading = readRunner(args, FLAGS);
    // The second operand is a pattern within the first.
    return { ...reading, selects: reading.selects?.slice(0, 1) };
  },
  propose: proposeBy({ command: ['uvu'] }),
  reproduce: ({ file }) => (file === null ? null : ['node', file]),
};
