import type { TestObservation, TestStatus } from '../../model/observation.js';
import { tableAt, listOf, textOf, type Table } from '../../system/manifest/data.js';
import { amountOf, lineOf, textsOf } from './fields.js';
import { jsonTestFormat } from './json-format.js';

const STATUSES = new Map<unknown, TestStatus>([
  ['passed', 'PASS'],
  ['failed', 'FAIL'],
  ['skipped', 'SKIP'],
  ['pending', 'SKIP'],
  ['other', 'SKIP'],
]);

function testOf(test: Table): TestObservation {
  const status = STATUSES.get(test.status) ?? 'ERROR';
  // Early versions join the suites into one string.
  const suite = textOf(test.suite)?.split(' > ') ?? textsOf(test.suite);
  return {
    kind: 'test',
    name: textOf(test.name) ?? '',
    suite: suite.filter(Boolean),
    status,
    flaky: (status === 'PASS' && test.flaky === true) || undefined,
    durationMs: amountOf(test.duration),
    message: textOf(test.message),
    stack: textOf(test.trace),
    output: [...textsOf(test.stdout), ...textsOf(test.stderr)].join('\n') || undefined,
    file: textOf(test.filePath),
    declaredLine: lineOf(test.line),
    container: suite.at(-1),
  };
}

/** https://ctrf.io/docs/specification/overview */
export const ctrf = jsonTestFormat({
  id: 'ctrf',
  recognises({ results, reportFormat }) {
    const { tests, summary } = tableAt(results);
    return Array.isArray(tests) && (reportFormat === 'CTRF' || summary !== undefined);
  },
  testsOf: ({ results }) => listOf(tableAt(results).tests).map((test) => testOf(tableAt(test))),
  saysFailed: ({ results }) => Boolean(amountOf(tableAt(tableAt(results).summary).failed)),
});
