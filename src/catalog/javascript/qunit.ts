import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { NODE_RUNNER, type NodeRunner, readRunner } from './runner.js';

// https://qunitjs.com/cli/
const FLAGS = {
  valued: ['-f', '--filter', '-m', '--module', '-r', '--reporter', '--require', '--seed'],
  incidental: /^(-r|--reporter|--seed)$/,
  watching: ['-w', '--watch'],
};

export const qunit: NodeRunner = {
  ...NODE_RUNNER,
  id: 'qunit',
  name: 'QUnit',
  main: /\/qunit\/bin\/qunit\.js$/,
  programs: ['qunit'],
  read: ({ args }) => readRunner(args, FLAGS),
  propose: proposeBy({ command: ['qunit'] }),
  reproduce: rerun(['qunit']),
};
