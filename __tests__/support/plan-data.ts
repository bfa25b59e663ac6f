import { DEFAULT_STEP_OPTIONS } from '../../src/model/defaults.js';
import type { ProcessResult } from '../../src/model/execution.js';
import type { CommandProfile } from '../../src/model/harness.js';
import type { Step } from '../../src/model/plan.js';
import { causeOf, isBlocker, sentenceOf } from '../../src/model/remarks.js';

export const PROFILE: CommandProfile = {
  tools: [],
  framework: null,
  understood: true,
  packageManager: null,
  install: [],
  installRequired: false,
  build: [],
  prerequisites: [],
  runnability: 'runnable',
  blockers: [],
  env: {},
  path: [],
  envHints: [],
  suiteKey: null,
  work: [],
  builds: false,
  coverageThreshold: null,
};

export function stepWith(
  changes: Partial<Omit<Step, 'options'>> & { options?: Partial<Step['options']> } = {},
): Step {
  return {
    id: 'unit',
    tier: 'unit',
    check: null,
    project: '.',
    directory: '.',
    command: 'test',
    declared: false,
    source: [],
    profile: PROFILE,
    timeoutMs: 60_000,
    build: [],
    scope: { kind: 'all' },
    coverageTarget: null,
    servedBy: null,
    ...changes,
    options: { ...DEFAULT_STEP_OPTIONS, ...changes.options },
  };
}

export function processWith(changes: Partial<ProcessResult> = {}): ProcessResult {
  return {
    exitCode: 0,
    signal: null,
    timedOut: false,
    cancelled: false,
    startError: null,
    durationMs: 1,
    log: '',
    tail: '',
    ...changes,
  };
}

export function countsOf({ passed = 0, failed = 0, errors = 0, skipped = 0, flaky = 0 }) {
  return { total_tests: passed + failed + errors + skipped, passed, failed, errors, skipped, flaky };
}

export function figureOf(covered: number, total: number) {
  return { metric: 'lines', covered, total, percent: (covered * 100) / total } as const;
}

/** A judgement as it is printed. */
export function worded({ reasons, risks, ...rest }) {
  return {
    ...rest,
    reasons: reasons.map(sentenceOf),
    risks: risks.map(sentenceOf),
    blockers: reasons
      .filter(isBlocker)
      .map((one) => ({ cause: causeOf(one), remedy: one.remedy, category: one.category })),
  };
}
