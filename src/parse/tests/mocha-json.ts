import type { TestObservation, TestStatus } from '../../model/observation.js';
import { tableAt, listOf, textOf, type Table } from '../../system/manifest/data.js';
import { amountOf, shown } from './fields.js';
import { jsonTestFormat } from './json-format.js';
import { isHookTitle, suiteBefore } from './titles.js';

function testOf(test: Table, status: TestStatus): TestObservation {
  const name = textOf(test.title) ?? '';
  const error = tableAt(test.err);
  const isHook = status === 'FAIL' && isHookTitle(name);
  return {
    kind: 'test',
    name,
    suite: suiteBefore(name, textOf(test.fullTitle)),
    status: isHook ? 'ERROR' : status,
    outsideTest: isHook || undefined,
    flaky: (status === 'PASS' && Boolean(amountOf(test.currentRetry))) || undefined,
    durationMs: amountOf(test.duration),
    message: textOf(error.message),
    stack: textOf(error.stack),
    expected: shown(error.expected),
    actual: shown(error.actual),
    file: textOf(test.file),
  };
}

/** The list `tests` is not read: it repeats the other three, and lacks failed hooks. */
export const mochaJson = jsonTestFormat({
  id: 'mocha-json',
  recognises: ({ stats, passes, failures }) =>
    stats !== undefined && Array.isArray(passes) && Array.isArray(failures),
  testsOf: ({ passes, failures, pending }) => [
    ...listOf(passes).map((test) => testOf(tableAt(test), 'PASS')),
    ...listOf(failures).map((test) => testOf(tableAt(test), 'FAIL')),
    ...listOf(pending).map((test) => testOf(tableAt(test), 'SKIP')),
  ],
  saysFailed: ({ stats }) => Boolean(amountOf(tableAt(stats).failures)),
});
