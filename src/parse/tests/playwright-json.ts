import type { TestObservation, TestStatus } from '../../model/observation.js';
import { isTable, tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import { errorOutsideTests, messageBeforeFrames } from './failure.js';
import { amountOf, lineOf } from './fields.js';
import { jsonTestFormat } from './json-format.js';

const STATUSES: Readonly<Record<string, TestStatus>> = {
  expected: 'PASS',
  flaky: 'PASS',
  unexpected: 'FAIL',
  skipped: 'SKIP',
};

function errorDetails(error: unknown): Partial<TestObservation> {
  return {
    message: textOf(valueAt(error, 'message') ?? valueAt(error, 'value')),
    stack: textOf(valueAt(error, 'stack')),
  };
}

function outcomeOf(test: Table): Pick<TestObservation, 'status'> & Partial<TestObservation> {
  const results = tablesOf(test.results);
  const status = STATUSES[textOf(test.status) ?? ''] ?? 'ERROR';
  const durationMs = amountOf(results.at(-1)?.duration);
  if (test.status === 'expected') return { status, durationMs };
  if (status === 'SKIP') {
    if (results.at(-1)?.status === 'interrupted') return { status: 'ERROR', message: 'It was interrupted.' };
    const skip = tablesOf(test.annotations).find(({ type }) => type === 'skip' || type === 'fixme');
    return { status, message: textOf(skip?.description) };
  }
  const { error, errors, stdout, stderr } = results.findLast((result) => result.error) ?? {};
  const output = [...tablesOf(stdout), ...tablesOf(stderr)].map(({ text }) => textOf(text)).join('');
  const laterErrors = tablesOf(errors)
    .slice(1)
    .map(({ message }) => messageBeforeFrames(textOf(message) ?? ''));
  const details = errorDetails(error ?? { message: 'It was expected to fail, and passed.' });
  return { status, durationMs, flaky: test.status === 'flaky' || undefined, ...details, laterErrors, output };
}

/** A spec has a test for each project, such as a browser. */
function* testsOf(report: Table): Generator<TestObservation> {
  const root = textOf(valueAt(report, 'config', 'rootDir'));
  // The outermost suites are the files. The list grows as inner ones are met.
  const suites = tablesOf(report.suites).map((suite) => ({ suite, titles: [] as string[] }));
  for (const { suite, titles } of suites) {
    for (const inner of tablesOf(suite.suites))
      suites.push({ suite: inner, titles: [...titles, textOf(inner.title) ?? ''] });
    for (const spec of tablesOf(suite.specs)) {
      const file = textOf(spec.file);
      for (const test of tablesOf(spec.tests)) {
        yield {
          kind: 'test',
          name: textOf(spec.title) || '(unnamed)',
          suite: [textOf(test.projectName) ?? '', ...titles].filter(Boolean),
          file: root && file ? `${root}/${file}` : file,
          declaredLine: lineOf(spec.line),
          ...outcomeOf(test),
        };
      }
    }
  }
  for (const error of tablesOf(report.errors)) yield errorOutsideTests('The test run', errorDetails(error));
}

/** https://playwright.dev/docs/test-reporters#json-reporter */
export const playwrightJson = jsonTestFormat({
  id: 'playwright-json',
  recognises: ({ config, suites }) => isTable(config) && Array.isArray(suites),
  testsOf,
  saysFailed: ({ stats }) => Boolean(amountOf(valueAt(stats, 'unexpected'))),
});
