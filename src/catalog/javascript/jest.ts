import { hasFlag } from '../arguments.js';
import { angularBuilder } from './angular.js';
import { reachOf } from './reach.js';
import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import {
  type NodeRunner,
  asFilters,
  filterByMembers,
  NODE_RUNNER,
  readRunner,
  type RunnerFlags,
  titlePattern,
} from './runner.js';
import { configTextOf, isOn, linesThreshold } from './tool-config.js';

const CONFIG = { files: /^jest\.config\.([cm]?[jt]s|json)$/, key: 'jest' };
const FLAGS: RunnerFlags = {
  valued:
    `-c --config --env -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
    --selectProjects --projects --rootDir --testMatch --testRegex -w --maxWorkers --reporters --outputFile --shard
    --coverageReporters --coverageDirectory --collectCoverageFrom --testTimeout --changedSince`.split(/\s+/),
  incidental:
    /^(--(no-)?(cov|collectCov|ci$|verbose|silent|colors?|cache|runInBand|maxWorkers|reporters|json|outputFile|passWithNoTests|forceExit|detectOpenHandles|logHeapUsage|bail|shard|testTimeout|watchman)|-[iw]$)/,
  watching: ['--watch', '--watchAll'],
  updating: ['-u', '--updateSnapshot'],
  byHistory: ['-o', '--onlyChanged', '--changedSince', '--lastCommit'],
};
/** Their `test` is jest, which they start in watch mode unless `CI` is set. */
const TOOLKITS = 'react-scripts craco react-app-rewired rescripts tsdx dts kcd-scripts razzle'.split(' ');

export const jest: NodeRunner = {
  ...NODE_RUNNER,
  id: 'jest',
  name: 'Jest',
  main: /\/jest(-cli)?\/bin\/jest\.js$/,
  hooked: true,
  tiers: ['unit', 'coverage'],
  programs: ['jest', 'jest.js', 'ng', 'vue-cli-service', ...TOOLKITS],
  thresholdMissed: /^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
  read(call, survey, project) {
    const { program, args } = call;
    const isDirect = program.startsWith('jest');
    if (!isDirect && !/^test(:unit)?$/.test(args[0] ?? '')) return null;
    if (program === 'ng' && !angularBuilder(call, survey).includes('jest')) return null;
    if (program === 'vue-cli-service' && !project?.declares('@vue/cli-plugin-unit-jest')) return null;
    if (hasFlag(args, '--clearCache', '--version', '--listTests')) return { role: 'idle' };
    const config = configTextOf(call, CONFIG, survey);
    const reading = readRunner(args, FLAGS, isDirect ? 0 : 1);
    const isOff = args.some((flag) => /^--(no-coverage|(coverage|collectCoverage)=false)$/.test(flag));
    return {
      ...reading,
      selects: asFilters(reading),
      reaches: isDirect ? reachOf(call, { config, operands: reading.selects ?? [] }, survey) : [],
      measures:
        !isOff &&
        (hasFlag(args, '--coverage', '--collectCoverage', '--collect-coverage') ||
          isOn(config, 'collectCoverage')),
      threshold: linesThreshold(/\bglobal["']?\s*:\s*\{[^}]*/.exec(config)?.[0] ?? ''),
      env: isDirect ? undefined : { CI: 'true' },
    };
  },
  propose: proposeBy({
    command: ['jest'],
    config: CONFIG,
    coverage: { flag: '--coverage', setting: /coverageThreshold/ },
  }),
  reproduce: rerun(['jest'], {
    narrow: (test) => ['-t', titlePattern(test)],
    shortFilters: ['-t', '-u', '-o'],
  }),
  onlyMembers: filterByMembers(FLAGS),
};
