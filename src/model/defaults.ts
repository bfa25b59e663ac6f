import type { Config, Inputs, StepOptions } from './settings.js';

export const DEFAULT_COVERAGE_TARGET = 80;

export const MOST_CONCURRENCY = 64;
export const MOST_RETRIES = 10;
export const MOST_BURN_IN = 100;

export const DEFAULT_INPUTS: Inputs = {
  mode: 'run',
  config: null,
  command: null,
  tiers: null,
  skip: [],
  projects: null,
  checks: null,
  leg: null,
  install: false,
  overrides: {},
  timeoutMs: null,
  coverageTarget: null,
  reports: [],
  needs: null,
  allowedSkips: [],
  baseline: null,
  base: null,
  name: null,
};

export const DEFAULT_STEP_OPTIONS: StepOptions = {
  env: {},
  reports: [],
  evidence: [],
  paths: [],
  requires: { tools: {}, env: [] },
  setup: null,
  onFailure: null,
  teardown: null,
  verifyTeardown: null,
  shards: 1,
  allowEmpty: false,
  listen: true,
  scope: 'all',
};

export const DEFAULT_CONFIG: Config = {
  file: null,
  detect: true,
  tiers: {},
  checks: [],
  projects: [],
  build: null,
  ignore: [],
  coverage: { target: null, changedLines: null },
  concurrency: 1,
  retries: 0,
  failFast: false,
  failOnFlaky: false,
  history: null,
  affected: false,
  affectedIgnore: [],
  guard: 'fail',
  prove: 'off',
  burnIn: 1,
  redact: [],
  export: [],
  lineOf: () => null,
};
