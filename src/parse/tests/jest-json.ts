import { isFailure } from '../../model/counts.js';
import type { TestObservation, TestStatus } from '../../model/observation.js';
import { errorOutsideTests, messageBeforeFrames } from './failure.js';
import { tableAt, listOf, textOf, type Table } from '../../system/manifest/data.js';
import { amountOf, lineOf, shown, textsOf } from './fields.js';
import { jsonTestFormat } from './json-format.js';

const SUITE_FAILED = 'Test suite failed to run';

function statusOf(status: unknown): TestStatus {
  if (status === 'passed') return 'PASS';
  if (status === 'failed') return 'FAIL';
  return /^(?:pending|skipped|todo|disabled)$/.test(textOf(status) ?? '') ? 'SKIP' : 'ERROR';
}

function testOf(result: Table, file: string | undefined): TestObservation {
  const status = statusOf(result.status);
  // Vitest keeps the errors of earlier attempts on a test that passed.
  const errors = [...textsOf(result.failureMessages), ...textsOf(result.retryReasons)];
  const { expected, actual } = tableAt(tableAt(listOf(result.failureDetails)[0]).matcherResult);
  return {
    kind: 'test',
    name: textOf(result.title) ?? textOf(result.fullName) ?? '',
    suite: textsOf(result.ancestorTitles).filter(Boolean),
    status,
    flaky: (status === 'PASS' && (errors.length > 0 || (amountOf(result.invocations) ?? 1) > 1)) || undefined,
    durationMs: amountOf(result.duration),
    message: [...new Set(errors.map(messageBeforeFrames))].join('\n\n') || undefined,
    stack: [...new Set(errors)].join('\n\n') || undefined,
    laterErrors: textsOf(result.failureMessages).slice(1).map(messageBeforeFrames),
    expected: shown(expected),
    actual: shown(actual),
    file,
    declaredLine: lineOf(tableAt(result.location).line),
  };
}

/** `--json` gives the first name of each pair, a results processor the second. */
function testsOfFile(result: Table): TestObservation[] {
  const file = textOf(result.name ?? result.testFilePath);
  const tests = listOf(result.assertionResults ?? result.testResults).map((test) =>
    testOf(tableAt(test), file),
  );
  const text = textOf(result.message ?? result.failureMessage) ?? '';
  const heading = text.indexOf(SUITE_FAILED);
  const failed = result.status === 'failed' || result.testExecError !== undefined;
  if (!failed || (heading < 0 && tests.some(isFailure))) return tests;
  const stack = heading < 0 ? text : text.slice(heading + SUITE_FAILED.length);
  return [...tests, errorOutsideTests(SUITE_FAILED, { file, message: messageBeforeFrames(stack), stack })];
}

/** Jest's `--json` and Vitest's `json` reporter. */
export const jestJson = jsonTestFormat({
  id: 'jest-json',
  recognises: ({ testResults, numTotalTests }) =>
    Array.isArray(testResults) &&
    (numTotalTests !== undefined || 'assertionResults' in tableAt(testResults[0])),
  testsOf: ({ testResults }) => listOf(testResults).flatMap((file) => testsOfFile(tableAt(file))),
  // A run that found no tests is no success either, but the gate has better words for that.
  saysFailed: ({ success, wasInterrupted, testResults }) =>
    wasInterrupted === true || (success === false && listOf(testResults).length > 0),
});
