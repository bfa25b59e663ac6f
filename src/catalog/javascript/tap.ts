import { hasFlag } from '../arguments.js';
import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { NODE_RUNNER, readRunner, type NodeRunner, type RunnerFlags } from './runner.js';

const FLAGS: RunnerFlags = {
  valued: [
    '-R',
    '--reporter',
    '-t',
    '--timeout',
    '-j',
    '--jobs',
    '--coverage-report',
    '--node-arg',
    '-g',
    '--grep',
  ],
  incidental: /^(--.*(coverage|reporter|timeout|jobs|color|bail)|--(100|cov)$|-[RtjJbcC])/,
  updating: ['--snapshot'],
};

export const tap: NodeRunner = {
  ...NODE_RUNNER,
  id: 'tap',
  name: 'node-tap',
  main: /\/tap\/(bin\/run\.js|dist\/esm\/run\.mjs)$/,
  hooked: true,
  runsOnImport: true,
  tiers: ['unit', 'coverage'],
  programs: ['tap'],
  thresholdMissed: /^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,
  read({ args }) {
    if (/^(report|build|plugin|list)$/.test(args[0] ?? '')) return { role: 'idle' };
    const isOff = hasFlag(args, '--disable-coverage', '--no-coverage', '--no-cov');
    return {
      ...readRunner(args, FLAGS, args[0] === 'run' ? 1 : 0),
      measures:
        !isOff && hasFlag(args, '--coverage', '--cov', '--100', '--coverage-report', '--check-coverage'),
      threshold: args.includes('--100') ? 100 : null,
    };
  },
  propose: proposeBy({ command: ['tap'], config: { files: /^\.taprc$/, key: 'tap' } }),
  reproduce: rerun(['tap']),
};

/** It has no config and no default files, so only a script says how to run it. */
export const tape: NodeRunner = {
  ...NODE_RUNNER,
  id: 'tape',
  name: 'tape',
  main: /\/tape\/bin\/tape$/,
  hooked: true,
  runsOnImport: true,
  programs: ['tape'],
  read: ({ args }) =>
    readRunner(args, { valued: ['-r', '--require', '-i', '--ignore'], incidental: /^--strict$/ }),
  reproduce: rerun(['tape']),
};
