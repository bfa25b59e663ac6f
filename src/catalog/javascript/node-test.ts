import { literalPattern } from '../../model/literal-pattern.js';
import { afterFlags, flagValue, hasFlag, operandsOf } from '../arguments.js';
import { proposeBy } from './proposals.js';
import { flagsForOneTest } from './reproduce.js';
import {
  NODE_PROGRAMS,
  NODE_VALUED,
  type NodeRunner,
  NODE_RUNNER,
  readRunner,
  type RunnerFlags,
} from './runner.js';

const FLAGS: RunnerFlags = {
  valued: [
    ...NODE_VALUED,
    ...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(
      /\s+/,
    ),
  ],
  incidental:
    /^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
  updating: ['--test-update-snapshots'],
};

export const nodeTest: NodeRunner = {
  ...NODE_RUNNER,
  id: 'node-test',
  name: 'node:test',
  hooked: true,
  tiers: ['unit', 'coverage'],
  programs: [...NODE_PROGRAMS, 'borp'],
  thresholdMissed: /coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
  read({ program, args }) {
    const own = args.slice(0, args.length - afterFlags(args, FLAGS.valued).length);
    if (program !== 'borp' && !own.includes('--test')) return null;
    const threshold = flagValue(args, '--test-coverage-lines', '--lines');
    return {
      ...readRunner(args, FLAGS),
      measures:
        hasFlag(args, '--experimental-test-coverage') ||
        (program === 'borp' && hasFlag(args, '--coverage', '-C')),
      threshold: threshold === null ? null : Number(threshold),
    };
  },
  propose: proposeBy({ command: ['node', '--test'], inTestFiles: /['"]node:test['"]/ }),
  reproduce({ file, name }, _manager, _command, [, ...args] = []) {
    if (file === null) return null;
    const flags = flagsForOneTest(args).filter((word) => word !== '--test');
    const filter = name === file ? [] : [`--test-name-pattern=^${literalPattern(name)}$`];
    return ['node', '--test', ...flags, ...filter, file];
  },
  onlyMembers: ({ testFiles }, args) =>
    testFiles.length > 0 && operandsOf(args, FLAGS.valued).length === 0 ? [...args, ...testFiles] : null,
};
