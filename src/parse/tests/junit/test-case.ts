import type { TestObservation } from '../../../model/observation.js';
import type { Table } from '../../../system/manifest/data.js';
import type { Attributes } from '../../format.js';
import { messageBeforeFrames } from '../failure.js';
import { lineOf, secondsToMs } from '../fields.js';
import { asFile, isHookTitle } from '../titles.js';
import { suitePath, type Suite } from './naming.js';

/** A `failure`, `error`, `skipped` or retry element. */
export interface Remark {
  readonly element: string;
  readonly attributes: Attributes;
  text: string;
}

const SAYS_NOTHING = /^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i;
const GO_FRAMING = /^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm;
const PYTEST_CAUSE = /^E {3}.*/gm;

function messageOf({ attributes, text }: Remark): string {
  const stated = attributes.message?.trim() ?? '';
  if (!SAYS_NOTHING.test(stated)) return stated;
  const cause = text.match(PYTEST_CAUSE)?.map((line) => line.slice(4));
  return (
    cause?.join('\n') ??
    (messageBeforeFrames(text.replace(GO_FRAMING, '')) || stated || (attributes.type ?? ''))
  );
}

function placeOf({ file, line }: Table): Partial<TestObservation> {
  const failedLine = lineOf(line);
  return typeof file === 'string' ? { file, failedLine } : { failedLine };
}

/** Several soft assertions are one failure. `output` stands in where the elements have no text. */
export function describeProblems(remarks: readonly Remark[], output: string): Partial<TestObservation> {
  const joined = (texts: readonly string[]): string => [...new Set(texts)].filter(Boolean).join('\n\n');
  const stack = joined(remarks.map(({ text }) => text));
  return {
    message: joined(remarks.map(messageOf)) || messageBeforeFrames(output),
    stack: stack || output,
    laterErrors: [...new Set(remarks.map(messageOf))].slice(1),
    output: stack ? output : undefined,
    ...placeOf(remarks[0]?.attributes ?? {}),
  };
}

export interface TestCase {
  readonly attributes: Attributes;
  readonly remarks: Remark[];
  output: string;
}

const FAILED_STATUS = /^(?:fail(?:ed|ure)?|timedout)$/i;
const ERROR_STATUS = /^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i;
const SKIPPED_STATUS = /^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i;
/** CTest writes these as skips, though they fail its run. */
const COULD_NOT_RUN = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;
/** The names under which jest-junit, pytest, Gradle and gotestsum list what failed outside any test. */
const NOT_A_TEST = /^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;

function outcomeOf({ attributes, remarks, output }: TestCase): Partial<TestObservation> {
  const says = (status: RegExp): boolean =>
    status.test(attributes.status ?? '') || status.test(attributes.result ?? '');
  const skip = remarks.find(({ element }) => element === 'skipped');
  const problems = remarks.filter(({ element }) => element === 'failure' || element === 'error');
  const reason = skip && (skip.attributes.message || skip.text);

  // node:test adds the failure of a to-do test, and Catch2 that of a test that may fail. Neither counts.
  if (skip?.attributes.type === 'todo' || reason === 'TEST_CASE tagged with !mayfail')
    return { status: 'SKIP', message: reason };
  if (problems.length > 0) {
    const details = describeProblems(problems, output);
    const labels = [attributes.classname, attributes.name, problems[0]?.attributes.message];
    // Surefire gives no name to the failure of a class's set-up.
    if (attributes.name === '' || labels.some((label = '') => NOT_A_TEST.test(label) || isHookTitle(label)))
      return { ...details, status: 'ERROR', outsideTest: true };
    return { ...details, status: problems.some(({ element }) => element === 'failure') ? 'FAIL' : 'ERROR' };
  }
  if (reason && COULD_NOT_RUN.test(reason)) return { status: 'ERROR', message: reason };
  if (skip || says(SKIPPED_STATUS)) return { status: 'SKIP', message: reason };
  if (says(FAILED_STATUS)) return { ...describeProblems([], output), status: 'FAIL' };
  if (says(ERROR_STATUS)) return { ...describeProblems([], output), status: 'ERROR' };
  // All that can remain are the failures of earlier attempts.
  return remarks.length > 0 ? { ...describeProblems(remarks, ''), flaky: true } : {};
}

export function observeCase(testCase: TestCase, suite: Suite, firstLine: 0 | 1): TestObservation {
  const { attributes, remarks } = testCase;
  const className = attributes.classname?.trim() ?? attributes.class ?? '';
  const name = attributes.name?.trim() || className || suite.names.at(-1) || '(unnamed)';
  const stated = attributes.file ?? attributes.filename;
  // ExUnit appends the line to the file.
  const withLine = stated?.includes(':') ? /^(.*):(\d+)$/.exec(stated) : null;
  const line = attributes.line ?? attributes.lineno ?? withLine?.[2];
  const test: TestObservation = {
    kind: 'test',
    name,
    suite: suitePath(suite.names, className, name),
    status: 'PASS',
    durationMs: secondsToMs(attributes.time),
    file: withLine?.[1] ?? stated ?? asFile(className) ?? suite.file,
    declaredLine: line ? lineOf(Number(line) + 1 - firstLine) : undefined,
    container: attributes.class ?? (className || name),
  };
  const isPlainPass =
    remarks.length === 0 && attributes.status === undefined && attributes.result === undefined;
  if (isPlainPass) return test;
  const outcome = outcomeOf(testCase);
  // The declared line belongs to the test's file, not to another that the failure names.
  const movesFile = outcome.file !== undefined && outcome.file !== test.file;
  return { ...test, ...outcome, declaredLine: movesFile ? undefined : test.declaredLine };
}
