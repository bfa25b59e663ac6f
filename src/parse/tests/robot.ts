import { isFailure } from '../../model/counts.js';
import type { Emit, TestObservation, TestStatus } from '../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../format.js';
import { errorOutsideTests, unexplainedFailure } from './failure.js';
import { lineOf, secondsToMs } from './fields.js';

interface Element {
  readonly name: string;
  readonly attributes: Attributes;
}

const STATUSES: Readonly<Record<string, TestStatus>> = {
  PASS: 'PASS',
  FAIL: 'FAIL',
  SKIP: 'SKIP',
  'NOT RUN': 'SKIP',
};

/** What a `status` element tells of the last of its `ancestors`. Keywords have one too, and most are no results. */
function resultOf(
  ancestors: readonly Element[],
  { status = '', elapsed }: Attributes,
  message: string,
): TestObservation | undefined {
  const [owner, parent] = [ancestors.at(-1), ancestors.at(-2)];
  if (!owner || parent?.name !== 'suite') return undefined;
  const suite = ancestors.flatMap(({ name, attributes }) => (name === 'suite' && attributes.name) || []);
  const details = { suite, message, file: parent.attributes.source };
  const { name = '(unnamed)', line, type } = owner.attributes;
  if (owner.name === 'test') {
    const timing = { declaredLine: lineOf(line), durationMs: secondsToMs(elapsed) };
    return { kind: 'test', name, status: STATUSES[status] ?? 'ERROR', ...details, ...timing };
  }
  const isFailedTeardown = type?.toUpperCase() === 'TEARDOWN' && status === 'FAIL';
  return isFailedTeardown ? errorOutsideTests('Suite teardown', details) : undefined;
}

/** Robot fails every test of a suite whose teardown fails, though it has written their status before. */
function afterTeardown(tests: readonly TestObservation[], teardown: TestObservation): TestObservation[] {
  const message = `Parent suite teardown failed:\n${teardown.message ?? ''}`;
  const failed = tests.map((test): TestObservation =>
    test.status === 'PASS' ? { ...test, status: 'FAIL', message } : test,
  );
  return tests.some(({ status }) => status === 'PASS') ? failed : [...tests, teardown];
}

function start(emit: Emit): XmlHandler {
  const opened: (Element & { readonly testsBefore: number })[] = [];
  let tests: TestObservation[] = [];
  const release = (): void => tests.splice(0).forEach((test) => emit(test));
  return {
    open: (name, attributes) => void opened.push({ name, attributes, testsBefore: tests.length }),
    close(element, message) {
      const attributes = opened.pop()?.attributes ?? {};
      if (element !== 'status') return;
      const isOfRun = opened.length === 2 && opened[1]?.name === 'suite';
      const test = resultOf(opened, attributes, message);
      if (isOfRun && attributes.status === 'FAIL' && !tests.some(isFailure))
        tests.push(unexplainedFailure('The test run', { message }));
      else if (test?.outsideTest) {
        const own = tests.splice(opened.at(-2)?.testsBefore ?? 0);
        tests = tests.concat(afterTeardown(own, test));
      } else if (test) tests.push(test);
    },
    end: release,
    cutShort: release,
  };
}

/** https://github.com/robotframework/robotframework/tree/master/doc/schema */
export const robot: XmlFormat = { id: 'robot', kind: 'tests', recognises: (root) => root === 'robot', start };
