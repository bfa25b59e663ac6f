import type { Finding } from '../../src/model/record/findings.js';
import type { RunRecord } from '../../src/model/record/record.js';
import type { StepResult } from '../../src/model/record/steps.js';
import type { TestResult } from '../../src/model/record/tests.js';
import { TIERS } from '../../src/model/tiers.js';
import { remarksOfSentences } from '../../src/record/stored-record.js';

export const BLOB = 'https://github.example/acme/shop/blob/abc';

export function counts(passed: number, failed = 0) {
  return { total_tests: passed + failed, passed, failed, errors: 0, skipped: 0, flaky: 0 };
}

export function step(fields: Partial<StepResult> = {}): StepResult {
  const { tier = 'unit', project = '.', status = 'passed' } = fields;
  return {
    id: project === '.' ? tier : `${tier}:${project}`,
    tier,
    project,
    status,
    directory: project,
    framework: null,
    command: `npm run ${tier}`,
    exit_code: status === 'passed' ? 0 : 1,
    duration_ms: 1500,
    timed_out: false,
    log: `logs/${tier}.log`,
    declared: false,
    evidence: [{ file: 'package.json', line: 3, what: `the script "${tier}"` }],
    signal: null,
    reasons: [],
    counts: null,
    results_from: null,
    output_tail: null,
    served_by: null,
    shard: null,
    coverage_target: null,
    allow_empty: false,
    lifecycle: null,
    ...fields,
  };
}

export function failure(name: string, fields: Partial<TestResult> = {}): TestResult {
  return {
    tc_id: `id-${name}`,
    test_name: name,
    status: 'FAIL',
    duration_ms: 1,
    error_message: `${name} went wrong`,
    stack_trace: null,
    expected_result: null,
    actual_result: null,
    file: 'cart.test.js',
    line: 7,
    step: 'unit',
    ...fields,
  };
}

export function finding(message: string, fields: Partial<Finding> = {}): Finding {
  return {
    id: `id-${message}`,
    kind: 'diagnostic',
    severity: 'High',
    title: message,
    message,
    file: 'cart.js',
    line: 3,
    level: 'error',
    step: 'lint',
    ...fields,
  };
}

export function many<T>(count: number, make: (index: number) => T) {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

type Fields = Omit<Partial<RunRecord>, 'run'> & { run?: Partial<RunRecord['run']> };

/** The tiers, the totals, the verdict and the findings of the tests follow from the fields. */
export function record({ run, findings = [], ...fields }: Fields = {}): RunRecord {
  const { steps = [], test_results: tests = [] } = fields;
  const failed = tests.filter((test) => test.status !== 'PASS');
  const red = steps.filter(({ status }) => status === 'failed' || status === 'blocked');
  const passed = steps.reduce((sum, one) => sum + (one.counts?.passed ?? 0), 0);
  const ofTests = failed.map(({ tc_id, test_name, error_message, file, line, step }) =>
    finding(error_message ?? '', { id: tc_id, kind: 'test', title: test_name, tc_id, file, line, step }),
  );
  const sentences: Omit<RunRecord, 'remarks'> = {
    schema_version: 1,
    verdict: red.length + failed.length > 0 ? 'red' : 'green',
    reasons: red.map(({ id, status }) => `${id} ${status}.`),
    risks: [],
    notes: [],
    run: {
      mode: 'run',
      name: 'test',
      tiergate_version: '1.0.0',
      started_at: '2026-01-02T03:04:05.000Z',
      finished_at: '2026-01-02T03:04:08.000Z',
      working_directory: '.',
      config_file: null,
      cancelled: false,
      commit: { sha: 'abc', blob_url: BLOB },
      selection: { tiers: null, skip: [], projects: null },
      job: null,
      leg: null,
      ...run,
    },
    tiers: TIERS.map((name) => ({
      name,
      status: [...red, ...steps].find(({ tier }) => tier === name)?.status ?? 'unavailable',
    })),
    steps,
    left_out: [],
    preparations: [],
    reports: [],
    execution_summary: {
      feature_name: 'test',
      platform_id: 'linux',
      framework: null,
      execution_date: '2026-01-02',
      duration_ms: 3000,
      pass_rate: null,
      ...counts(passed, failed.length),
    },
    findings: [
      ...findings.filter((one) => one.category === 'type'),
      ...ofTests,
      ...findings.filter((one) => one.category !== 'type'),
    ],
    coverage: null,
    mutation: null,
    comparison: null,
    matrix: null,
    environment: {
      os: 'linux',
      arch: 'x64',
      host: 'builder',
      runtime_version: null,
      framework_version: null,
      dependencies: {},
    },
    completion: {
      status: 'SUCCESS',
      output_files: [],
      error: null,
      recovery_hint: null,
      error_category: null,
    },
    test_results: tests,
    ...fields,
  };
  return { remarks: remarksOfSentences(sentences), ...sentences };
}
