import type { TestResult } from '../../model/record/tests.js';
import { splitName, type ExportedRun } from './exported-run.js';

const STATUS_OF = { PASS: 'passed', FAIL: 'failed', ERROR: 'failed', SKIP: 'skipped' } as const;

function testOf(row: TestResult): object {
  const { suite, name } = splitName(row);
  return {
    name,
    status: STATUS_OF[row.status],
    // The format requires a whole number, even where none was measured.
    duration: Math.round(row.duration_ms ?? 0),
    suite: suite.length > 0 ? suite : undefined,
    rawStatus: row.status,
    message: row.error_message ?? undefined,
    trace: row.stack_trace ?? undefined,
    filePath: row.file ?? undefined,
    line: row.line ?? undefined,
    flaky: row.flaky,
  };
}

/** https://ctrf.io */
export function* ctrfExport({ record, counts, rows }: ExportedRun): Generator<string> {
  const { run } = record;
  const tool = { name: 'tiergate', version: run.tiergate_version };
  const summary = {
    tests: counts.total_tests,
    passed: counts.passed,
    failed: counts.failed + counts.errors,
    skipped: counts.skipped,
    pending: 0,
    other: 0,
    flaky: counts.flaky,
    start: Date.parse(run.started_at),
    stop: Date.parse(run.finished_at),
  };
  yield `{"reportFormat":"CTRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(tool)},`;
  yield `"summary":${JSON.stringify(summary)},"tests":[`;
  let separator = '';
  for (const batch of rows()) {
    if (batch.length === 0) continue;
    yield separator + batch.map((row) => `\n${JSON.stringify(testOf(row))}`).join(',');
    separator = ',';
  }
  yield ']}}\n';
}
