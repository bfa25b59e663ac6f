import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { type NodeRunner, NODE_RUNNER, readRunner, type RunnerFlags } from './runner.js';

const FLAGS: RunnerFlags = {
  valued: ['--config', '-m', '--match', '-T', '--timeout', '-c', '--concurrency'],
  incidental: /^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,
  watching: ['--watch', '-w'],
  updating: ['--update-snapshots', '-u'],
};

export const ava: NodeRunner = {
  ...NODE_RUNNER,
  id: 'ava',
  name: 'AVA',
  main: /\/ava\/(entrypoints\/)?cli\.m?js$/,
  hooked: true,
  programs: ['ava'],
  read: ({ args }) => readRunner(args, FLAGS),
  propose: proposeBy({ command: ['ava'], config: { files: /^ava\.config\.[cm]?js$/, key: 'ava' } }),
  reproduce: rerun(['ava'], { narrow: ({ name }) => ['--match', name], shortFilters: ['-m', '-u'] }),
};
