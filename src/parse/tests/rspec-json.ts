import type { TestObservation, TestStatus } from '../../model/observation.js';
import { firstLine } from '../../model/plain-text.js';
import { listOf, tableAt, textOf, type Table } from '../../system/manifest/data.js';
import { errorOutsideTests, unexplainedFailure } from './failure.js';
import { amountOf, lineOf, secondsToMs, textsOf } from './fields.js';
import { jsonTestFormat } from './json-format.js';
import { suiteBefore } from './titles.js';

const ERROR_HEADING = /^\s*(?:An error occurred|While loading)/;
const LOADED_FILE = /hile loading (.+?\.rb)\b/;

function statusOf(status: unknown, exceptionClass = 'RSpec::'): TestStatus {
  if (status === 'passed') return 'PASS';
  if (status === 'pending') return 'SKIP';
  return status === 'failed' && exceptionClass.startsWith('RSpec::') ? 'FAIL' : 'ERROR';
}

function testOf(example: Table): TestObservation {
  const name = textOf(example.description) ?? '';
  const exception = tableAt(example.exception);
  const exceptionClass = textOf(exception.class);
  const status = statusOf(example.status, exceptionClass);
  const message = textOf(status === 'SKIP' ? example.pending_message : exception.message);
  return {
    kind: 'test',
    name,
    suite: suiteBefore(name, textOf(example.full_description)),
    status,
    durationMs: secondsToMs(amountOf(example.run_time)),
    message: status === 'ERROR' && exceptionClass ? `${exceptionClass}: ${message ?? ''}` : message,
    stack: textsOf(exception.backtrace).join('\n') || undefined,
    file: textOf(example.file_path),
    declaredLine: lineOf(example.line_number),
  };
}

function errorsOutsideExamples({ summary, messages }: Table): TestObservation[] {
  if (!amountOf(tableAt(summary).errors_outside_of_examples_count)) return [];
  const errors = textsOf(messages)
    .filter((message) => ERROR_HEADING.test(message))
    .map((message) => {
      const heading = firstLine(message);
      return errorOutsideTests(heading.replace(/\.$/, ''), {
        message,
        file: LOADED_FILE.exec(heading.slice(0, 1000))?.[1],
      });
    });
  return errors.length > 0
    ? errors
    : [unexplainedFailure('RSpec', { message: textsOf(messages).join('\n') })];
}

export const rspecJson = jsonTestFormat({
  id: 'rspec-json',
  recognises: ({ examples, summary }) => Array.isArray(examples) && 'example_count' in tableAt(summary),
  testsOf: (report) => [
    ...listOf(report.examples).map((example) => testOf(tableAt(example))),
    ...errorsOutsideExamples(report),
  ],
  saysFailed: ({ summary }) => Boolean(amountOf(tableAt(summary).failure_count)),
});
