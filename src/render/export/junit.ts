import { plainText } from '../../model/plain-text.js';
import type { TestResult } from '../../model/record/tests.js';
import { splitName, type ExportedRun } from './exported-run.js';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
};

function escaped(text: string, special = /[&<>"\n]/g): string {
  return plainText(text)
    .replace(/[\ufffe\uffff]/g, '')
    .replace(special, (character) => ENTITIES[character] ?? '');
}

function attributes(values: Readonly<Record<string, string | number | null>>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === null ? '' : ` ${name}="${escaped(String(value))}"`))
    .join('');
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

function outcome({
  status,
  flaky,
  error_message: message,
  stack_trace: stack,
  file,
  line,
}: TestResult): string {
  if (status === 'SKIP') return `<skipped${attributes({ message })}/>`;
  if (status === 'PASS') return flaky ? `<flakyFailure${attributes({ message, type: 'flaky' })}/>` : '';
  const element = status === 'FAIL' ? 'failure' : 'error';
  // The schema has no attribute for the place, so it goes where readers look for a frame.
  const details = [stack, file && line ? `    at ${file}:${line}:1` : null].filter(Boolean).join('\n');
  return `<${element}${attributes({ message })}>${escaped(details, /[&<>]/g)}</${element}>`;
}

function testCase(row: TestResult): string {
  const { suite, name } = splitName(row);
  const classname = [row.file ?? row.step, ...suite].filter(Boolean).join(' > ') || null;
  const time = row.duration_ms === null ? null : seconds(row.duration_ms);
  return `    <testcase${attributes({ name, classname, time })}>${outcome(row)}</testcase>\n`;
}

/** By the schema of Jenkins' xUnit plugin, junit-10.xsd, which most services follow. */
export function* junitExport({ record, counts, rows }: ExportedRun): Generator<string> {
  const { total_tests: tests, failed: failures, errors, skipped } = counts;
  const totals = {
    name: record.run.name,
    tests,
    failures,
    errors,
    time: seconds(record.execution_summary.duration_ms),
  };
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<!-- Written by Tiergate -->\n<testsuites${attributes(totals)}>\n`;
  yield `  <testsuite${attributes({ ...totals, skipped, timestamp: record.run.started_at.slice(0, 19) })}>\n`;
  for (const batch of rows()) yield batch.map(testCase).join('');
  yield '  </testsuite>\n</testsuites>\n';
}
