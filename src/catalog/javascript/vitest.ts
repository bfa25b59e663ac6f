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
import { configIn, configTextOf, isOn, linesThreshold } from './tool-config.js';

const CONFIG = { files: /^vitest\.(config|workspace)\.([cm]?[jt]s|json)$/ };
const VITE_CONFIG = { files: /^vite\.config\.[cm]?[jt]s$/ };
const FLAGS: RunnerFlags = {
  valued:
    `-c --config -r --root --dir --project -t --testNamePattern --reporter --outputFile --environment --mode
    --pool --shard --exclude --maxWorkers --retry --bail --testTimeout --coverage.reporter`.split(/\s+/),
  incidental:
    /^--(no-)?(coverage|run$|reporter|outputFile|silent|color|passWithNoTests|bail|shard|maxWorkers|logHeapUsage|watch$)/,
  watching: ['--watch', '-w', '--ui'],
  updating: ['-u', '--update'],
  byHistory: ['--changed'],
};
const PROVIDERS = ['v8', 'istanbul', 'c8'].map((name) => `@vitest/coverage-${name}`);
const COVERAGE_FLAGS = ['--coverage', '--coverage.enabled'];

export const vitest: NodeRunner = {
  ...NODE_RUNNER,
  id: 'vitest',
  name: 'Vitest',
  main: /\/vitest\/vitest\.mjs$/,
  hooked: true,
  tiers: ['unit', 'coverage'],
  programs: ['vitest', 'ng'],
  thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
  read(call, survey) {
    const [verb = '', ...rest] = call.args;
    if (call.program === 'ng' && (verb !== 'test' || !/unit-test|vitest/.test(angularBuilder(call, survey))))
      return null;
    if (/^(bench|list|init|related)$/.test(verb)) return { role: 'other' };
    const config =
      configTextOf(call, CONFIG, survey) || (configIn(call.directory, VITE_CONFIG, survey)?.text ?? '');
    const coverage = /\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(config)?.[0] ?? '';
    const reading = readRunner(
      call.args,
      FLAGS,
      /^(run|watch|dev)$/.test(verb) || call.program === 'ng' ? 1 : 0,
    );
    if (verb === 'typecheck' || hasFlag(call.args, '--typecheck.only'))
      return { ...reading, role: 'typecheck' };
    const isOff = call.args.some((flag) => /^--(no-coverage|coverage(\.enabled)?=false)$/.test(flag));
    return {
      ...reading,
      ...(/^(watch|dev)$/.test(verb) ? { unfit: 'watches', instead: ['run', ...rest] } : {}),
      selects: asFilters(reading),
      reaches: reachOf(call, { config, operands: reading.selects ?? [] }, survey),
      measures: !isOff && (hasFlag(call.args, ...COVERAGE_FLAGS) || isOn(coverage, 'enabled')),
      threshold: /\b100["']?\s*:\s*true/.test(coverage) ? 100 : linesThreshold(coverage),
      // Without it, bare `vitest` watches.
      env: verb === 'run' ? undefined : { CI: 'true' },
    };
  },
  propose: proposeBy({
    command: ['vitest', 'run'],
    config: CONFIG,
    coverage: { flag: '--coverage', setting: /\bthresholds\b/ },
  }),
  lacks({ call, project }, { machine }) {
    const isThere = (name: string): boolean =>
      project ? project.declares(name) || project.hasPackage(name) : machine.exists(`node_modules/${name}`);
    if (!hasFlag(call.args, ...COVERAGE_FLAGS) || PROVIDERS.some(isThere)) return null;
    return {
      what: 'a coverage provider, which is not in package.json',
      remedy: `Add ${PROVIDERS[0]} to devDependencies.`,
    };
  },
  reproduce: rerun(['vitest', 'run'], {
    narrow: (test) => ['-t', titlePattern(test).slice(1)],
    shortFilters: ['-t', '-u', '-w'],
  }),
  onlyMembers: filterByMembers(FLAGS, ['run']),
};
