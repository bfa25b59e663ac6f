import type { Config, Inputs, StepOptions } from './settings.js';

export const DEFAULT_COVERAGE_TARGET = 80;

export const DEFAULT_INPUTS: Inputs = {
  mode: 'run',
  config: null,
  command: null,
  tiers: null,
  skip: [],
  projects: null,
  leg: null,
  install: false,
  timeoutMs: null,
  coverageTarget: null,
  reports: [],
  baseline: null,
  base: null,
  name: null,
};

export const DEFAULT_STEP_OPTIONS: StepOptions = {
  env: {},
  reports: [],
  evidence: [],
  requires: { tools: {}, env: [] },
  setup: null,
  onFailure: null,
  teardown: null,
  verifyTeardown: null,
  shards: 1,
  allowEmpty: false,
  listen: true,
};

export const DEFAULT_CONFIG: Config = {
  file: null,
  detect: true,
  tiers: {},
  projects: [],
  build: null,
  ignore: [],
  coverage: { target: null, changedLines: null },
  concurrency: 1,
  retries: 0,
  failOnFlaky: false,
  guard: 'fail',
  redact: [],
  export: [],
  lineOf: () => null,
};
