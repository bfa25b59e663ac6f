import { isFailure } from '../../model/counts.js';
import type { Emit, TestObservation, TestStatus } from '../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../format.js';
import { appended } from '../limits.js';
import { errorOutsideTests, unexplainedFailure } from './failure.js';
import { amountOf } from './fields.js';

interface Method {
  readonly attributes: Attributes;
  readonly parameters: string[];
  message?: string;
  stack?: string;
  output?: string;
}

const STATUSES: Readonly<Record<string, TestStatus>> = { PASS: 'PASS', FAIL: 'FAIL', SKIP: 'SKIP' };

function observed(
  { attributes, parameters, message, stack, output }: Method,
  className: string,
): TestObservation {
  const { name = '(unnamed)', status = '' } = attributes;
  return {
    kind: 'test',
    name: parameters.length > 0 ? `${name}[${parameters.join(', ')}]` : name,
    suite: [className],
    container: className,
    status: STATUSES[status] ?? 'ERROR',
    durationMs: amountOf(Number(attributes['duration-ms'])),
    // A pass holds the exception that it expected.
    ...(status !== 'PASS' && { message, stack, output }),
  };
}

/** An attempt that was retried is written as a skip, in any order with the final one. */
function* testsOf(methods: readonly Method[], className: string): Generator<TestObservation> {
  const retried = new Map<string, TestObservation>();
  const finals: TestObservation[] = [];
  for (const method of methods) {
    const test = observed(method, className);
    if (method.attributes.retried === 'true') retried.set(test.name, test);
    else if (method.attributes['is-config'] !== 'true') finals.push(test);
    else if (isFailure(test)) yield errorOutsideTests(test.name, test);
  }
  for (const test of finals) {
    const attempt = retried.get(test.name);
    retried.delete(test.name);
    yield attempt && test.status === 'PASS' ? { ...attempt, status: 'PASS', flaky: true } : test;
  }
  for (const attempt of retried.values()) yield { ...attempt, status: 'FAIL' };
}

function start(emit: Emit): XmlHandler {
  const methods: Method[] = [];
  let className = '';
  let failuresUntold = false;
  return {
    open(element, attributes) {
      if (element === 'testng-results') failuresUntold = Number(attributes.failed) > 0;
      else if (element === 'class') className = attributes.name ?? '';
      else if (element === 'test-method') methods.push({ attributes, parameters: [] });
    },
    close(element, text) {
      const method = methods.at(-1);
      if (!method) return;
      if (element === 'value') method.parameters.push(text);
      else if (element === 'line') method.output = appended(method.output ?? '', `${text}\n`);
      else if (element === 'message') method.message = text;
      else if (element === 'full-stacktrace' || element === 'short-stacktrace') method.stack = text;
      else if (element === 'class') {
        for (const test of testsOf(methods.splice(0), className)) {
          if (isFailure(test)) failuresUntold = false;
          emit(test);
        }
      }
    },
    end() {
      if (failuresUntold) emit(unexplainedFailure('The test run'));
    },
  };
}

/** https://testng.org/#_xml_reports */
export const testng: XmlFormat = {
  id: 'testng',
  kind: 'tests',
  recognises: (root) => root === 'testng-results',
  start,
};
