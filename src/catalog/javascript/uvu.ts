import { proposeBy } from './proposals.js';
import { type NodeRunner, NODE_RUNNER, readRunner } from './runner.js';

const FLAGS = {
  valued: ['-r', '--require', '-i', '--ignore', '-C', '--cwd'],
  incidental: /^(--bail|--color|-[bc])$/,
};

export const uvu: NodeRunner = {
  ...NODE_RUNNER,
  id: 'uvu',
  name: 'uvu',
  main: /\/uvu\/bin\.js$/,
  runsOnImport: true,
  programs: ['uvu'],
  read({ args }) {
    const reading = readRunner(args, FLAGS);
    // The second operand is a pattern within the first.
    return { ...reading, selects: reading.selects?.slice(0, 1) };
  },
  propose: proposeBy({ command: ['uvu'] }),
  reproduce: ({ file }) => (file === null ? null : ['node', file]),
};
