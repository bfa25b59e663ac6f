import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/defaults.ts
var DEFAULT_COVERAGE_TARGET = 80;
var DEFAULT_INPUTS = {
  mode: "run",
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
  name: null
};
var DEFAULT_STEP_OPTIONS = {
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
  listen: true
};
var DEFAULT_CONFIG = {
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
  guard: "fail",
  redact: [],
  export: [],
  lineOf: () => null
};

export {
  DEFAULT_COVERAGE_TARGET,
  DEFAULT_INPUTS,
  DEFAULT_STEP_OPTIONS,
  DEFAULT_CONFIG
};
