import { hasFlag } from '../arguments.js';
import { lineThresholdIn } from '../thresholds/settings.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { asFilters, readRunner, titlePattern, type RunnerFlags } from './runner.js';
import { configIn, isOn } from './tool-config.js';

const FLAGS: RunnerFlags = {
  valued:
    '--preload --timeout -t --test-name-pattern --reporter --reporter-outfile --coverage-reporter'.split(' '),
  incidental: /^--(coverage|reporter|timeout|bail)/,
  updating: ['-u', '--update-snapshots'],
};

export const bunTest: Tool<NodeProject> = {
  id: 'bun-test',
  name: 'bun test',
  tiers: ['unit', 'coverage'],
  countsTests: true,
  runtimeVersion: ['bun', '--version'],
  programs: ['bun'],
  read({ args, directory }, survey) {
    if (args[0] !== 'test') return null;
    const config = configIn(directory, { files: /^bunfig\.toml$/ }, survey)?.text ?? '';

    const reading = readRunner(args, FLAGS, 1);
    return {
      ...reading,
      selects: asFilters(reading),
      reaches: reading.suite?.length === 0 && !/^\s*root\s*=/m.test(config) ? [directory] : [],
      measures: hasFlag(args, '--coverage') || isOn(config, 'coverage'),
      threshold: lineThresholdIn(config),
    };
  },
  propose: proposeBy({
    command: ['bun', 'test'],
    inTestFiles: /['"]bun:test['"]/,
    coverage: { flag: '--coverage' },
  }),
  reproduce: (test) =>
    test.file === null ? null : ['bun', 'test', `./${test.file}`, '-t', titlePattern(test).slice(1)],
};
