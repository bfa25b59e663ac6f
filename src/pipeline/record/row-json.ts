import type { TestResult } from '../../model/record/tests.js';

// eslint-disable-next-line no-control-regex
const NEEDS_ESCAPE = /["\\\0-\x1f\ud800-\udfff]/;
const NO_DETAILS = '"error_message":null,"stack_trace":null,"expected_result":null,"actual_result":null';

function quoted(text: string | null): string {
  return text === null || NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}

function isPlainPass(row: TestResult): boolean {
  const detail = row.error_message ?? row.stack_trace ?? row.expected_result ?? row.actual_result ?? row.line;
  const mark = row.flaky ?? row.outside_test ?? row.reproduce ?? row.baseline;
  return row.status === 'PASS' && detail === null && mark === undefined;
}

/** As `JSON.stringify`, which for a plain pass is the largest single cost of a large report. */
export function rowJson(row: TestResult): string {
  if (!isPlainPass(row) || !Number.isFinite(row.duration_ms ?? 0)) return JSON.stringify(row);
  return `{"tc_id":${quoted(row.tc_id)},"test_name":${quoted(row.test_name)},"status":"PASS","duration_ms":${row.duration_ms},${NO_DETAILS},"file":${quoted(row.file)},"line":null,"step":${quoted(row.step)}}`;
}
